#include <fmt/core.h>

#include <bit>
#include <string>
#include <utility>

#include "core/fail.h"
#include "core/size_limits.h"
#include "pack/slot.h"
#include "spritekiln/pack.h"

namespace kiln {
namespace {

Result<void> check_range(std::string field, int value, int low, int high) {
  if (value >= low && value <= high) return {};
  return fail({.field = std::move(field),
               .cause = fmt::format("{} is out of range", value),
               .mend = fmt::format("give {} to {}", low, high)});
}

Result<void> check_mix(const PackOptions& options) {
  if (options.bleed && options.premultiply) {
    return fail({.field = "bleed",
                 .cause = "premultiplied pages have no colour under clear pixels, and filter cleanly without it",
                 .mend = "choose either bleeding or premultiplying"});
  }
  if (const auto side = static_cast<unsigned>(options.max_size); options.power_of_two && !std::has_single_bit(side)) {
    return fail({.field = "max_size",
                 .cause = fmt::format("pages must be a power of two, which {} is not", side),
                 .mend = fmt::format("give one, such as {}", std::bit_floor(side))});
  }
  if (const int least = slot_size({1, 1}, options).w; least > options.max_size) {
    return fail({.field = "max_size",
                 .cause = fmt::format("with these options one pixel takes {0}x{0}, and a page is at most {1} a side",
                                      least, options.max_size),
                 .mend = "raise the page size, or extrude and upscale less"});
  }
  return {};
}

}  // namespace

Result<void> check_pack_options(const PackOptions& options) {
  return check_range("padding", options.padding, 0, limits::page_padding)
      .and_then([&] { return check_range("max_size", options.max_size, 1, limits::image_side); })
      .and_then([&] { return check_range("extrude", options.extrude, 0, limits::page_padding); })
      .and_then([&] { return check_range("upscale", options.upscale, 1, largest_upscale); })
      .and_then([&] { return check_mix(options); });
}

}  // namespace kiln
