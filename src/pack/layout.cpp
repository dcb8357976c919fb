#include "pack/layout.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "pack/stock.h"

namespace kiln {
namespace {

/// The last page is laid out at several widths, until about this many rectangles have been placed. A few rectangles
/// gain much from the right width, and thousands next to nothing.
constexpr int trial_budget = 2048;
constexpr int most_trials = 48;

/// Fills `room` with shelves, tallest first, and fills the gaps that each leaves in the same way.
PageLayout fill_page(Stock& stock, Size room, int padding) {
  PageLayout page;
  std::vector<Rect> gaps = {{0, 0, room.w, room.h}};
  while (!gaps.empty()) {
    const Rect gap = gaps.back();
    gaps.pop_back();
    const std::optional<int> pile = stock.tallest_within(gap.size());
    if (!pile) continue;

    const Size size = stock.size_of(*pile);
    const int count = std::min(stock.count_of(*pile), gap.w / size.w);
    for (int index = 0; index < count; ++index) {
      page.placements.push_back({stock.take(*pile), {gap.x + index * size.w, gap.y}});
    }
    const Rect run{gap.x, gap.y, count * size.w, size.h};
    page.size = {std::max(page.size.w, run.right() - padding), std::max(page.size.h, run.bottom() - padding)};

    // A deep gap takes another shelf across its width. A shallow one is cut the other way, so that what is left on
    // the right deepens under lower rectangles and does not end as a sliver.
    const int depth = gap.h - run.h;
    const bool across = gap.w == room.w || 2 * depth >= run.h;
    gaps.push_back({gap.x, run.bottom(), across ? gap.w : run.w, depth});
    gaps.push_back({run.right(), gap.y, gap.w - run.w, across ? run.h : gap.h});
  }
  return page;
}

/// Area, and a little for length, so that a square page beats a strip that is barely smaller.
std::int64_t cost_of(Size page) {
  const std::int64_t longest = std::max(page.w, page.h);
  return 32 * page.area() + longest * longest;
}

/// The smallest page found that holds the whole stock.
std::optional<PageLayout> last_page(const Stock& stock, int side, int padding) {
  if (stock.area() > Size{side, side}.area()) return std::nullopt;
  const int square = static_cast<int>(std::sqrt(static_cast<double>(stock.area())));
  const int narrowest = std::max(stock.widest(), 3 * square / 4);
  const int widest = std::min(side, std::max(narrowest, 2 * square));
  const int trials = std::clamp(trial_budget / stock.count(), 2, most_trials);

  std::optional<PageLayout> best;
  for (int trial = 1; trial <= trials; ++trial) {
    Stock left = stock;
    PageLayout page = fill_page(left, {narrowest + (widest - narrowest) * trial / trials, side}, padding);
    if (left.count() == 0 && (!best || cost_of(page.size) < cost_of(best->size))) best = std::move(page);
  }
  return best;
}

}  // namespace

std::vector<PageLayout> lay_out(std::span<const Size> sizes, int padding, int max_side) {
  // The padding of the last column and row hangs over the page's edge.
  const int side = max_side + padding;
  Stock stock(sizes, padding);
  std::vector<PageLayout> pages;
  while (stock.count() > 0) {
    if (std::optional<PageLayout> last = last_page(stock, side, padding)) {
      pages.push_back(std::move(*last));
      break;
    }
    pages.push_back(fill_page(stock, {side, side}, padding));
  }
  return pages;
}

}  // namespace kiln
