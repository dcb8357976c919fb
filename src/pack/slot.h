#pragma once

#include <algorithm>
#include <span>

#include "pack/tile.h"
#include "spritekiln/pack.h"

/// A slot is the part of a page that belongs to one cell: its rectangle and a margin. Slots never overlap, and each is
/// painted from its own cell alone, so no option can carry one sprite's colour to another.
namespace kiln {

inline constexpr int largest_upscale = 64;

/// What a cell shows, before it is upscaled.
struct CellArt {
  Tile tile;
  Size size;  ///< The tile's, or the sprite's box when it is not trimmed.
  Point at;   ///< Of the tile.
};

/// A filter reads one pixel past a cell's edge, so bleeding needs a ring even without extrusion.
[[nodiscard]] constexpr int margin_of(const PackOptions& options) {
  return std::max(options.extrude, options.bleed ? 1 : 0);
}

[[nodiscard]] constexpr Size slot_size(Size cell, const PackOptions& options) {
  return {cell.w * options.upscale + 2 * margin_of(options), cell.h * options.upscale + 2 * margin_of(options)};
}

/// `slot` is all zero, and of the size that `slot_size` gives.
void paint_slot(const CellArt& art, const PackOptions& options, GridView<Rgba> slot);

}  // namespace kiln
