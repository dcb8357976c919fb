#include "pack/pages.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/fail.h"
#include "core/size_limits.h"
#include "pack/layout.h"
#include "pack/share.h"

namespace kiln {
namespace {

constexpr int default_frame_ms = 125;

Result<void> check_options(const PackOptions& options) {
  if (options.padding < 0 || options.padding > limits::page_padding) {
    return fail({.field = "padding",
                 .cause = fmt::format("the padding is {}", options.padding),
                 .mend = fmt::format("give 0 to {} pixels", limits::page_padding)});
  }
  if (options.max_size < 1 || options.max_size > limits::image_side) {
    return fail({.field = "max_size",
                 .cause = fmt::format("the page size is {}", options.max_size),
                 .mend = "give 1 to 65,535 pixels, such as 2048"});
  }
  return {};
}

/// `sprites` is sorted by key.
Result<void> check_sprites(std::span<const LooseSprite> sprites, int max_size) {
  const LooseSprite* previous = nullptr;
  for (const LooseSprite& loose : sprites) {
    const std::string& key = loose.sprite.key;
    if (previous != nullptr && previous->sprite.key == key) {
      const std::string other = previous->file.empty() ? "another image" : previous->file;
      return fail({.file = loose.file,
                   .cause = fmt::format("the key \"{}\" is also that of {}", key, other),
                   .mend = "rename or remove one of them"});
    }
    previous = &loose;

    const auto longest_side = [](const Tile& tile) { return std::max(tile.size().w, tile.size().h); };
    const Tile& longest = *std::ranges::max_element(loose.tiles, {}, longest_side);
    if (longest_side(longest) > max_size) {
      return fail({.file = loose.file,
                   .field = "max_size",
                   .cause = fmt::format("\"{}\" is {}x{} when trimmed, and a page is at most {} pixels a side", key,
                                        longest.size().w, longest.size().h, max_size),
                   .mend = fmt::format("raise the page size to {} or more, or make the sprite smaller",
                                       longest_side(longest))});
    }
  }
  return {};
}

Result<void> check_pages(std::span<const PageLayout> pages) {
  std::int64_t pixels = 0;
  for (const PageLayout& page : pages) pixels += page.size.area();
  if (pixels <= limits::bake_pixels) return {};
  return fail(fmt::format("the pages come to {} megapixels, past the limit of 2,048", pixels / limits::megapixel),
              "use less padding, or split the sprites between several atlases");
}

/// Placements run down the page shelf by shelf, so rows are cleared only as they are reached, and are still in the
/// cache when they are painted.
Image paint_page(const PageLayout& layout, std::span<const Tile> tiles) {
  const int width = layout.size.w;
  std::vector<Rgba> pixels;
  pixels.reserve(layout.size.area());
  for (const auto& [item, at] : layout.placements) {
    const Size size = tiles[item].size();
    const std::int64_t reached = Size{width, at.y + size.h}.area();
    if (reached > std::ssize(pixels)) pixels.resize(reached);
    tiles[item].paint({pixels.data() + Size{width, at.y}.area() + at.x, size.w, size.h, width});
  }
  return {layout.size, std::move(pixels)};
}

/// The tiles that go on pages.
struct Distinct {
  static constexpr int nowhere = -1;
  std::vector<Tile> tiles;
  std::vector<int> of_cell;  ///< For each cell of each sprite, an index into `tiles`, or `nowhere` when it is empty.
};

Distinct distinct_tiles(std::span<const LooseSprite> sprites, bool dedupe) {
  std::vector<Tile> all;
  for (const LooseSprite& loose : sprites) all.insert(all.end(), loose.tiles.begin(), loose.tiles.end());
  const std::vector<int> twins = dedupe ? first_twins(all) : std::vector<int>{};

  Distinct distinct{.of_cell = std::vector<int>(all.size(), Distinct::nowhere)};
  distinct.tiles.reserve(all.size());
  for (int cell = 0; cell < std::ssize(all); ++cell) {
    if (all[cell].empty()) continue;
    if (dedupe && twins[cell] != cell) {
      distinct.of_cell[cell] = distinct.of_cell[twins[cell]];
    } else {
      distinct.of_cell[cell] = static_cast<int>(distinct.tiles.size());
      distinct.tiles.push_back(all[cell]);
    }
  }
  return distinct;
}

void place_cells(std::span<Sprite> sprites, const Distinct& distinct, std::span<const PageLayout> pages) {
  std::vector<Cell> placed(distinct.tiles.size());
  for (int page = 0; page < std::ssize(pages); ++page) {
    for (const auto& [item, at] : pages[page].placements) {
      const Size size = distinct.tiles[item].size();
      placed[item] = {.page = page, .rect = {at.x, at.y, size.w, size.h}};
    }
  }
  auto item = distinct.of_cell.begin();
  for (Sprite& sprite : sprites) {
    for (Cell& cell : sprite.cells) {
      cell = *item == Distinct::nowhere ? Cell{} : Cell{placed[*item].page, placed[*item].rect, cell.offset};
      ++item;
    }
  }
}

}  // namespace

Animation default_animation(int frames) {
  Animation animation{"default", std::vector<int>(frames), std::vector<int>(frames, default_frame_ms)};
  std::iota(animation.frames.begin(), animation.frames.end(), 0);
  return animation;
}

Result<Atlas> pack_sprites(std::vector<LooseSprite> sprites, const PackOptions& options,
                           const ParallelFor& parallel_for) {
  if (const Result<void> valid = check_options(options); !valid) return fail(valid.error());
  std::ranges::sort(sprites, {}, [](const LooseSprite& loose) { return std::tie(loose.sprite.key, loose.file); });
  if (const Result<void> valid = check_sprites(sprites, options.max_size); !valid) return fail(valid.error());

  const Distinct distinct = distinct_tiles(sprites, options.dedupe);
  std::vector<Size> sizes(distinct.tiles.size());
  std::ranges::transform(distinct.tiles, sizes.begin(), &Tile::size);
  const std::vector<PageLayout> pages = lay_out(sizes, options.padding, options.max_size);
  if (const Result<void> valid = check_pages(pages); !valid) return fail(valid.error());

  Atlas atlas;
  atlas.sprites.reserve(sprites.size());
  for (LooseSprite& loose : sprites) atlas.sprites.push_back(std::move(loose.sprite));
  place_cells(atlas.sprites, distinct, pages);
  atlas.pages.resize(pages.size());
  parallel_for(pages.size(), [&](std::size_t page) { atlas.pages[page] = paint_page(pages[page], distinct.tiles); });
  return atlas;
}

}  // namespace kiln
