#include "pack/tile.h"

#include "core/pixel.h"

namespace kiln {
namespace {

void copy_visible(const Rgba* pixels, int count, Rgba* target) {
  constexpr std::uint32_t alpha_bits = bits_of({0, 0, 0, 255});
  for (int x = 0; x < count; ++x) {
    const std::uint32_t bits = bits_of(pixels[x]);
    target[x] = std::bit_cast<Rgba>((bits & alpha_bits) != 0 ? bits : 0);
  }
}

template <class Index>
void look_up(const Index* indices, std::ptrdiff_t step, int count, const Rgba* palette, Rgba* target) {
#pragma GCC unroll 4
  for (int x = 0; x < count; ++x) target[x] = palette[indices[x * step]];
}

}  // namespace

Tile Tile::turned() const {
  if (empty()) return {};
  assert(indices_ != nullptr);
  Tile tile = *this;
  tile.size_ = {size_.h, size_.w};
  tile.indices_ += (size_.h - 1) * down_;
  tile.across_ = -down_;
  tile.down_ = across_;
  return tile;
}

void Tile::paint_row(int y, Rgba* target) const {
  if (indices_ != nullptr) {
    look_up(indices_ + y * down_, across_, size_.w, colors_, target);
  } else if (small_indices_ != nullptr) {
    look_up(small_indices_ + y * down_, 1, size_.w, colors_, target);
  } else {
    copy_visible(colors_ + y * down_, size_.w, target);
  }
}

void Tile::paint(GridView<Rgba> target) const {
  assert(target.size() == size_);
  const Tile tile = *this;  // a copy, which writing bytes to the target cannot be thought to change
  for (int y = 0; y < tile.size_.h; ++y) tile.paint_row(y, target.row(y));
}

}  // namespace kiln
