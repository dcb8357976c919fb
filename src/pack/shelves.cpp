#include "pack/shelves.h"

#include <algorithm>
#include <optional>

namespace kiln {

Shelves::Shelves(Size room, int padding)
    : padding_(padding), width_(room.w + padding), gaps_{{0, 0, width_, room.h + padding}} {}

void Shelves::fill(Stock& stock) {
  std::vector<Rect> unused;
  while (!gaps_.empty()) {
    const Rect gap = gaps_.back();
    gaps_.pop_back();
    if (std::min(gap.w, gap.h) <= padding_) continue;
    const std::optional<int> pile = stock.tallest_within(gap.size());
    if (!pile) {
      unused.push_back(gap);
      continue;
    }

    const Size size = stock.size_of(*pile);
    const int count = std::min(stock.count_of(*pile), gap.w / size.w);
    for (int index = 0; index < count; ++index) {
      page_.placements.push_back({stock.take(*pile), {gap.x + index * size.w, gap.y}});
    }
    const Rect run{gap.x, gap.y, count * size.w, size.h};
    page_.size = {std::max(page_.size.w, run.right() - padding_), std::max(page_.size.h, run.bottom() - padding_)};

    // A deep gap takes another shelf across its width. A shallow one is cut the other way, so that what is left on
    // the right deepens under lower rectangles and does not end as a sliver.
    const int depth = gap.h - run.h;
    const bool across = gap.w == width_ || 2 * depth >= run.h;
    gaps_.push_back({gap.x, run.bottom(), across ? gap.w : run.w, depth});
    gaps_.push_back({run.right(), gap.y, gap.w - run.w, across ? run.h : gap.h});
  }
  gaps_.assign(unused.rbegin(), unused.rend());
}

std::int64_t Shelves::free_area() const {
  std::int64_t area = 0;
  for (const Rect gap : gaps_) area += gap.size().area();
  return area;
}

}  // namespace kiln
