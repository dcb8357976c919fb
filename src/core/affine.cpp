#include "core/affine.h"

#include <algorithm>
#include <utility>

namespace kiln {

Corners mapped(const Corners& corners, const Affine& map) {
  Corners result;
  result.reserve(corners.size());
  for (const Position corner : corners) result.push_back({tidy_place(map(corner).x), tidy_place(map(corner).y)});
  double area = 0;
  for (std::size_t at = 0; at < result.size(); ++at) {
    const Position next = result[(at + 1) % result.size()];
    area += result[at].x * next.y - next.x * result[at].y;
  }
  if (area < 0) std::ranges::reverse(result);
  std::ranges::rotate(result, std::ranges::min_element(result, {}, [](Position at) { return std::pair(at.y, at.x); }));
  return result;
}

}  // namespace kiln
