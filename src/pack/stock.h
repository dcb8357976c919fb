#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "spritekiln/geometry.h"

namespace kiln {

/// The rectangles that are still to be placed, in piles of one size. Each is grown by the padding to its right and
/// below it.
class Stock {
 public:
  /// `items` are indices into `sizes`.
  Stock(std::span<const Size> sizes, std::span<const int> items, int padding);

  /// The pile of the tallest rectangles that fit in `room`, and of those the widest.
  [[nodiscard]] std::optional<int> tallest_within(Size room) const;
  [[nodiscard]] Size size_of(int pile) const { return piles_[pile].size; }
  [[nodiscard]] int count_of(int pile) const { return piles_[pile].end - piles_[pile].next; }
  /// Removes one rectangle, and gives its index among the sizes.
  int take(int pile);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] std::int64_t area() const { return area_; }
  [[nodiscard]] int widest() const;
  [[nodiscard]] std::vector<int> items() const;

 private:
  struct Pile {
    Size size;
    int next = 0;  ///< In `items_`.
    int end = 0;
  };

  void set_width(int pile, int width);

  std::vector<int> items_;
  std::vector<Pile> piles_;  ///< Tallest first, then widest.
  /// A binary tree in an array, with a leaf for each pile. A node holds the least width that is in stock below it.
  std::vector<int> narrowest_;
  int count_ = 0;
  std::int64_t area_ = 0;
};

}  // namespace kiln
