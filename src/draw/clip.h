#pragma once

#include <algorithm>
#include <cstdint>

#include "spritekiln/geometry.h"

namespace kiln {

/// The part of `box` on a canvas of `size`. Unlike `intersect`, it takes a box whose far edges overflow an int.
[[nodiscard]] constexpr Rect clip(Rect box, Size size) {
  const auto right = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{box.x} + box.w, 0, size.w));
  const auto bottom = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{box.y} + box.h, 0, size.h));
  const int x = std::max(box.x, 0);
  const int y = std::max(box.y, 0);
  return x < right && y < bottom ? Rect{x, y, right - x, bottom - y} : Rect{};
}

}  // namespace kiln
