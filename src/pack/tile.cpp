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

void Tile::paint(GridView<Rgba> target) const {
  assert(target.size() == size_);
  const Tile tile = *this;  // a copy, which writing bytes to the target cannot be thought to change
  for (int y = 0; y < tile.size_.h; ++y) {
    if (tile.indices_ != nullptr) {
      look_up(tile.indices_ + y * tile.down_, tile.across_, tile.size_.w, tile.colors_, target.row(y));
    } else if (tile.small_indices_ != nullptr) {
      look_up(tile.small_indices_ + y * tile.down_, 1, tile.size_.w, tile.colors_, target.row(y));
    } else {
      copy_visible(tile.colors_ + y * tile.down_, tile.size_.w, target.row(y));
    }
  }
}

}  // namespace kiln
