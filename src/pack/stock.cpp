#include "pack/stock.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <utility>

namespace kiln {
namespace {

constexpr int none_left = std::numeric_limits<int>::max();

}  // namespace

Stock::Stock(std::span<const Size> sizes, std::span<const int> items, int padding)
    : count_(static_cast<int>(items.size())) {
  std::map<std::pair<int, int>, std::vector<int>, std::greater<>> by_height;
  std::vector<int>* same_size = nullptr;
  for (const int item : items) {
    const Size size = sizes[item];
    if (same_size == nullptr || size != sizes[same_size->back()]) same_size = &by_height[{size.h, size.w}];
    same_size->push_back(item);
  }

  narrowest_.assign(2 * std::bit_ceil(by_height.size()), none_left);
  for (const auto& [sides, alike] : by_height) {
    const Size size{sides.second + padding, sides.first + padding};
    const int first = static_cast<int>(items_.size());
    items_.insert(items_.end(), alike.begin(), alike.end());
    set_width(static_cast<int>(piles_.size()), size.w);
    piles_.push_back({size, first, static_cast<int>(items_.size())});
    area_ += size.area() * std::ssize(alike);
  }
}

std::optional<int> Stock::tallest_within(Size room) const {
  if (narrowest_[1] > room.w) return std::nullopt;
  const auto low_enough = std::ranges::partition_point(piles_, [&](const Pile& pile) { return pile.size.h > room.h; });
  if (low_enough == piles_.end()) return std::nullopt;

  const std::size_t leaves = narrowest_.size() / 2;
  std::size_t node = leaves + (low_enough - piles_.begin());
  while (narrowest_[node] > room.w) {
    // The next subtree to the right: climb out of every right-hand child, then step across.
    node >>= std::countr_one(node);
    if (node == 0) return std::nullopt;
    ++node;
  }
  while (node < leaves) node = narrowest_[2 * node] <= room.w ? 2 * node : 2 * node + 1;
  return static_cast<int>(node - leaves);
}

int Stock::take(int pile) {
  Pile& from = piles_[pile];
  const int item = items_[from.next++];
  if (from.next == from.end) set_width(pile, none_left);
  --count_;
  area_ -= from.size.area();
  return item;
}

int Stock::widest() const {
  int width = 0;
  for (const Pile& pile : piles_) {
    if (pile.next < pile.end) width = std::max(width, pile.size.w);
  }
  return width;
}

std::vector<int> Stock::items() const {
  std::vector<int> left;
  for (const Pile& pile : piles_) left.insert(left.end(), items_.begin() + pile.next, items_.begin() + pile.end);
  return left;
}

void Stock::set_width(int pile, int width) {
  std::size_t node = narrowest_.size() / 2 + pile;
  narrowest_[node] = width;
  for (node /= 2; node > 0; node /= 2) narrowest_[node] = std::min(narrowest_[2 * node], narrowest_[2 * node + 1]);
}

}  // namespace kiln
