#pragma once

#include <cstddef>
#include <cstdint>

#include "spritekiln/image.h"

namespace kiln {

/// A trimmed picture on its way to a page, in pixels that someone else owns. Teams and quarter turns of one picture
/// are tiles over the same indices, so they take no memory until they are painted.
class Tile {
 public:
  Tile() = default;
  explicit Tile(ImageView image) : size_(image.size()), colors_(image.row(0)), down_(image.stride()) {}
  /// `indices` in the colours of `palette`, in which a clear colour is all zero.
  Tile(GridView<const std::uint32_t> indices, const Rgba* palette)
      : size_(indices.size()), colors_(palette), indices_(indices.row(0)), down_(indices.stride()) {}
  Tile(GridView<const std::uint8_t> indices, const Rgba* palette)
      : size_(indices.size()), colors_(palette), small_indices_(indices.row(0)), down_(indices.stride()) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_.area() == 0; }
  /// A clear pixel is all zero.
  [[nodiscard]] Rgba at(int x, int y) const {
    const std::ptrdiff_t offset = x * across_ + y * down_;
    if (small_indices_ != nullptr) return colors_[small_indices_[offset]];
    const Rgba color = colors_[indices_ != nullptr ? indices_[offset] : offset];
    return color.a == 0 ? Rgba{} : color;
  }

  /// A quarter turn clockwise, of a tile of 32-bit indices.
  [[nodiscard]] Tile turned() const;
  /// Writes what `at` gives, for the whole tile, to a `target` of its size.
  void paint(GridView<Rgba> target) const;
  void paint_row(int y, Rgba* target) const;

 private:
  Size size_;
  const Rgba* colors_ = nullptr;  ///< The pixels, or the palette when there are indices.
  const std::uint32_t* indices_ = nullptr;
  const std::uint8_t* small_indices_ = nullptr;
  std::ptrdiff_t across_ = 1;
  std::ptrdiff_t down_ = 0;
};

}  // namespace kiln
