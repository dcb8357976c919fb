#include "pack/layout.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "pack/group_queue.h"

namespace kiln {
namespace {

/// The last page is laid out at several widths, until about this many rectangles have been placed. A few rectangles
/// gain much from the right width, and thousands next to nothing.
constexpr int trial_budget = 2048;
constexpr int most_trials = 48;

int next_power_of_two(int side) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))); }

PageLayout finish(Shelves shelves, const PageRules& rules) {
  PageLayout page = std::move(shelves).layout();
  if (rules.power_of_two) page.size = {next_power_of_two(page.size.w), next_power_of_two(page.size.h)};
  return page;
}

/// Area, and a little for length, so that a square page beats a strip that is barely smaller.
std::int64_t cost_of(Size page) {
  const std::int64_t longest = std::max(page.w, page.h);
  return 32 * page.area() + longest * longest;
}

/// The area of a page, with the padding that hangs over its edge.
std::int64_t capacity(const PageRules& rules) {
  return Size{rules.max_side + rules.padding, rules.max_side + rules.padding}.area();
}

std::vector<int> trial_widths(const Stock& stock, const PageRules& rules) {
  std::vector<int> widths;
  if (rules.power_of_two) {
    for (int width = next_power_of_two(stock.widest() - rules.padding); width <= rules.max_side; width *= 2) {
      widths.push_back(width);
    }
    return widths;
  }
  const int square = static_cast<int>(std::sqrt(static_cast<double>(stock.area())));
  const int narrowest = std::max(stock.widest(), 3 * square / 4);
  const int widest = std::min(rules.max_side + rules.padding, std::max(narrowest, 2 * square));
  const int trials = std::clamp(trial_budget / stock.count(), 2, most_trials);
  widths.reserve(trials);
  for (int trial = 1; trial <= trials; ++trial) {
    widths.push_back(narrowest + (widest - narrowest) * trial / trials - rules.padding);
  }
  return widths;
}

/// The smallest page found that holds the whole stock.
std::optional<PageLayout> smallest_page(const Stock& stock, const PageRules& rules) {
  if (stock.area() > capacity(rules)) return std::nullopt;
  std::optional<PageLayout> best;
  for (const int width : trial_widths(stock, rules)) {
    Stock left = stock;
    Shelves shelves({width, rules.max_side}, rules.padding);
    shelves.fill(left);
    if (left.count() > 0) continue;
    PageLayout page = finish(std::move(shelves), rules);
    if (!best || cost_of(page.size) < cost_of(best->size)) best = std::move(page);
  }
  return best;
}

/// One page for all that is left, if it fits.
std::optional<PageLayout> last_page(std::span<const Size> sizes, const Stock& singles, GroupQueue& queue,
                                    const PageRules& rules) {
  if (queue.empty()) return smallest_page(singles, rules);
  if (singles.area() > capacity(rules)) return std::nullopt;
  std::optional<std::vector<int>> items = queue.items_within(capacity(rules) - singles.area());
  if (!items) return std::nullopt;
  for (const int item : singles.items()) items->push_back(item);
  std::ranges::sort(*items);
  std::optional<PageLayout> page = smallest_page(Stock(sizes, *items, rules.padding), rules);
  if (page) page->groups = queue.groups();
  return page;
}

/// The items that are in none of the `chosen` groups.
std::vector<int> single_items(std::size_t count, std::span<const Group> groups, std::span<const int> chosen) {
  std::vector<bool> grouped(count);
  for (const int group : chosen) {
    for (const int item : groups[group]) grouped[item] = true;
  }
  std::vector<int> items(count);
  std::iota(items.begin(), items.end(), 0);
  std::erase_if(items, [&](int item) { return grouped[item]; });
  return items;
}

}  // namespace

std::vector<PageLayout> lay_out(std::span<const Size> sizes, const PageRules& rules, std::span<const Group> groups) {
  GroupQueue queue(sizes, groups, rules);
  Stock singles(sizes, single_items(sizes.size(), groups, queue.groups()), rules.padding);
  std::vector<PageLayout> pages;
  while (singles.count() > 0 || !queue.empty()) {
    if (std::optional<PageLayout> last = last_page(sizes, singles, queue, rules)) {
      pages.push_back(std::move(*last));
      break;
    }
    // Groups go first, because single items can fill any gap that they leave.
    Shelves shelves({rules.max_side, rules.max_side}, rules.padding);
    std::vector<int> placed = queue.fill(shelves);
    shelves.fill(singles);
    pages.push_back(finish(std::move(shelves), rules));
    pages.back().groups = std::move(placed);
  }
  return pages;
}

}  // namespace kiln
