#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritekiln/image.h"

namespace kiln::codec {

/// One palette for several images. It is exact when they have no more colours than `limit`. Alpha is ignored,
/// except that pixels with none do not count.
class ReducedColors {
 public:
  /// `limit` is from 1 to 256.
  ReducedColors(std::span<const Image> images, std::size_t limit);

  [[nodiscard]] const Palette& palette() const { return palette_; }
  /// `color` is a visible pixel of one of the images.
  [[nodiscard]] std::uint8_t index_of(Rgba color) const;

  struct Entry {
    Rgba color;
    std::uint32_t count = 0;
    std::uint8_t index = 0;
  };

 private:
  std::vector<Entry> entries_;  // Sorted by colour.
  Palette palette_;
};

}  // namespace kiln::codec
