#include "spritekiln/marks.h"

#include <algorithm>

namespace kiln {

Bounds bounds_of(std::span<const Position> corners) {
  if (corners.empty()) return {};
  const auto [left, right] = std::ranges::minmax(corners, {}, &Position::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Position::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

bool is_upright_box(std::span<const Position> corners) {
  if (corners.size() != 4) return false;
  const auto is_level = [&](int from) { return corners[from].y == corners[(from + 1) % 4].y; };
  const auto is_plumb = [&](int from) { return corners[from].x == corners[(from + 1) % 4].x; };
  return (is_level(0) && is_plumb(1) && is_level(2) && is_plumb(3)) ||
         (is_plumb(0) && is_level(1) && is_plumb(2) && is_level(3));
}

}  // namespace kiln
