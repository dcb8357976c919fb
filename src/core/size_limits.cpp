#include "core/size_limits.h"

#include <fmt/core.h>

#include "core/fail.h"

namespace kiln::limits {

Result<void> check_image(std::int64_t width, std::int64_t height, std::int64_t frames) {
  if (width <= 0 || height <= 0 || frames <= 0) {
    return fail(fmt::format("the image is empty ({}x{})", width, height), "save it with at least one pixel");
  }
  if (width > image_side || height > image_side) {
    return fail(fmt::format("the image is {}x{}, past the limit of 65,535 pixels a side", width, height),
                "scale it down or split it");
  }
  if (width * height > image_pixels / frames) {
    const std::string size =
        frames > 1 ? fmt::format("{} frames of {}x{}", frames, width, height) : fmt::format("{}x{}", width, height);
    return fail(fmt::format("the image is {}, past the limit of 100 megapixels", size), "scale it down or split it");
  }
  return {};
}

}  // namespace kiln::limits
