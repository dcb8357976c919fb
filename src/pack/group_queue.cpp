#include "pack/group_queue.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace kiln {

GroupQueue::GroupQueue(std::span<const Size> sizes, std::span<const Group> groups, const PageRules& rules)
    : sizes_(sizes), groups_(groups), padding_(rules.padding), taken_(sizes.size()) {
  std::vector<int> heights(groups.size());
  for (int group = 0; group < std::ssize(groups); ++group) {
    Stock stock(sizes, groups[group], padding_);
    Shelves({rules.max_side, rules.max_side}, padding_).fill(stock);
    if (stock.count() > 0) continue;
    waiting_.push_back(group);
    for (const int item : groups[group]) heights[group] = std::max(heights[group], sizes[item].h);
  }
  // Groups of the same items end up side by side, and so on one page.
  std::ranges::sort(
      waiting_, [&](int a, int b) { return std::tie(heights[b], groups[a], a) < std::tie(heights[a], groups[b], b); });
}

std::optional<std::vector<int>> GroupQueue::items_within(std::int64_t area) {
  Batch batch = gather(End::tall, area, 0);
  if (batch.groups < waiting_.size()) return std::nullopt;
  return std::move(batch.items);
}

std::vector<int> GroupQueue::fill(Shelves& page) {
  std::vector<int> placed;
  fill_from(End::tall, page, placed);
  fill_from(End::low, page, placed);
  for (const int group : placed) {
    for (const int item : groups_[group]) taken_[item] = false;
  }
  return placed;
}

GroupQueue::Batch GroupQueue::gather(End end, std::int64_t area, std::size_t least) {
  Batch batch;
  for (; batch.groups < waiting_.size(); ++batch.groups) {
    const Group& group = groups_[waiting_[end == End::tall ? batch.groups : waiting_.size() - 1 - batch.groups]];
    std::int64_t added = 0;
    for (const int item : group) {
      if (!taken_[item]) added += Size{sizes_[item].w + padding_, sizes_[item].h + padding_}.area();
    }
    if (batch.groups >= least && added > 0 && batch.area + added > area) break;
    batch.area += added;
    for (const int item : group) {
      if (!taken_[item]) batch.items.push_back(item);
      taken_[item] = true;
    }
  }
  for (const int item : batch.items) taken_[item] = false;
  return batch;
}

void GroupQueue::fill_from(End end, Shelves& page, std::vector<int>& placed) {
  // The tall end meets an empty page, on which any one group is known to fit.
  const std::size_t least = end == End::tall ? 1 : 0;
  std::int64_t area = page.free_area();
  // Each failure gives up what was left over, or a step that doubles, so there are few trials.
  for (std::int64_t step = 1 + area / 512;; step *= 2) {
    const Batch batch = gather(end, area, least);
    Stock stock(sizes_, batch.items, padding_);
    Shelves trial = page;
    trial.fill(stock);
    if (stock.count() > 0) {
      area = batch.area - std::max(stock.area(), step);
      continue;
    }

    page = std::move(trial);
    for (const int item : batch.items) taken_[item] = true;
    const auto count = static_cast<std::ptrdiff_t>(batch.groups);
    const auto first = end == End::tall ? waiting_.begin() : waiting_.end() - count;
    placed.insert(placed.end(), first, first + count);
    waiting_.erase(first, first + count);
    return;
  }
}

}  // namespace kiln
