#pragma once

#include <vector>

#include "pack/layout.h"
#include "pack/stock.h"

namespace kiln {

/// A page that is being filled. It can take from one stock after another.
class Shelves {
 public:
  /// The padding of the last column and row hangs over the edge of `room`.
  Shelves(Size room, int padding);

  /// Takes all that fits: a shelf of the tallest, and then the gaps that it leaves in the same way.
  void fill(Stock& stock);

  [[nodiscard]] std::int64_t free_area() const;
  /// Cropped to the placements.
  [[nodiscard]] PageLayout layout() && { return std::move(page_); }

 private:
  int padding_;
  int width_;
  std::vector<Rect> gaps_;  ///< The last is filled first.
  PageLayout page_;
};

}  // namespace kiln
