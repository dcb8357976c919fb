#pragma once

#include <functional>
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

/// Refuses pages that cover more than one atlas may.
[[nodiscard]] Result<void> check_page_area(std::int64_t pixels);

/// Is shown each page in turn, some rows at a time from the top. It spares one who would only copy the pages the cost
/// of their memory.
using PageStream = std::function<void(Size page, std::span<const Rgba> rows)>;

/// Sorts the sprites by key, shares identical tiles, lays them out and paints the pages. With a `stream`, the
/// atlas's own are empty images.
[[nodiscard]] Result<Atlas> pack_sprites(std::vector<LooseSprite> sprites, const PackOptions& options,
                                         const ParallelFor& parallel_for, const PageStream& stream = {});

}  // namespace kiln
