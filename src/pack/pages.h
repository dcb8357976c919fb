#pragma once

#include <span>
#include <string>
#include <vector>

#include "pack/tile.h"
#include "spritekiln/pack.h"

namespace kiln {

/// A sprite that lacks only the page and rectangle of each cell.
struct LooseSprite {
  Sprite sprite;
  std::vector<Tile> tiles;  ///< One for each cell.
  std::string file;         ///< Names the sprite in errors.
};

/// A sprite's only animation when it is given none: `default`, looping through all its frames.
[[nodiscard]] Animation default_animation(int frames);

/// Sorts the sprites by key, shares identical tiles, lays them out and paints the pages.
[[nodiscard]] Result<Atlas> pack_sprites(std::vector<LooseSprite> sprites, const PackOptions& options,
                                         const ParallelFor& parallel_for);

}  // namespace kiln
