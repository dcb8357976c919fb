#include "clean/hints.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::cleaning {
namespace {

bool is_part_of_frame(Region region) {
  return 0 <= region.x0 && region.x0 < region.x1 && region.x1 <= 1 && 0 <= region.y0 && region.y0 < region.y1 &&
         region.y1 <= 1;
}

}  // namespace

Result<void> check_hints(const CleanOptions& options, Size sheet) {
  const auto refuse = [](std::string field, std::string cause, std::string mend) {
    return fail({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
  };
  const int frames = options.frames.value_or(1);
  if (frames < 1 || frames > limits::sprite_frames) {
    return refuse("frames", fmt::format("{} is outside the limit of 1 to 1,024 frames", frames),
                  "give a number in that range");
  }
  if (frames > (options.strip ? sheet.w : std::max(sheet.w, sheet.h))) {
    return refuse("frames", fmt::format("a sheet of {}x{} cannot hold {} frames", sheet.w, sheet.h, frames),
                  "check the number");
  }
  if (const auto fits = limits::check_image(options.width.value_or(1), options.height.value_or(1), frames); !fits) {
    return refuse(options.width ? "width" : "height", fits.error().cause, "choose a smaller size");
  }
  const bool sane_pitch = options.pitch >= 1 && options.pitch <= std::min(1024, std::max(sheet.w, sheet.h));
  if (options.pitch && !sane_pitch) {
    return refuse("pitch", fmt::format("{} is not the size of an art pixel on this sheet", *options.pitch),
                  "give 1 or more, within the sheet");
  }
  if (options.colors && *options.colors < 1)
    return refuse("colors", "there must be at least one colour", "give 1 or more");
  if (const auto& region = options.anim_region; region && !is_part_of_frame(*region)) {
    return refuse("anim_region", "the region is empty or outside the frame",
                  "give left, top, right and bottom as fractions of the frame");
  }
  return {};
}

}  // namespace kiln::cleaning
