#include "pack/pages.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/affine.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "pack/items.h"
#include "pack/paint_page.h"

namespace kiln {
namespace {

constexpr int default_frame_ms = 125;

Result<void> check_fit(const LooseSprite& loose, const PackOptions& options) {
  const std::string& key = loose.sprite.key;
  const auto longest_side = [](Size size) { return std::max(size.w, size.h); };
  if (longest_side(loose.sprite.size) * options.upscale > limits::image_side) {
    return fail({.file = loose.file,
                 .field = "upscale",
                 .cause = fmt::format("\"{}\" would be past the limit of 65,535 pixels a side", key),
                 .mend = "upscale less, or make the sprite smaller"});
  }

  const Tile& longest =
      *std::ranges::max_element(loose.tiles, {}, [&](const Tile& tile) { return longest_side(tile.size()); });
  const Size cell = options.trim ? longest.size() : loose.sprite.size;
  const Size slot = slot_size(cell, options);
  if (longest_side(slot) <= options.max_size) return {};
  const auto least = static_cast<unsigned>(longest_side(slot));
  return fail({.file = loose.file,
               .field = "max_size",
               .cause = fmt::format("\"{}\" is {}x{}{}{}, and a page is at most {} pixels a side", key, cell.w, cell.h,
                                    options.trim ? " when trimmed" : "",
                                    slot == cell ? "" : fmt::format(", takes {}x{} with these options", slot.w, slot.h),
                                    options.max_size),
               .mend = fmt::format("raise the page size to {} or more, or make the sprite smaller",
                                   options.power_of_two ? std::bit_ceil(least) : least)});
}

/// `sprites` is sorted by key.
Result<void> check_sprites(std::span<const LooseSprite> sprites, const PackOptions& options) {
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
    if (Result<void> fits = check_fit(loose, options); !fits) return fits;
  }
  return {};
}

Result<void> check_pages(std::span<const PageLayout> pages) {
  std::int64_t pixels = 0;
  for (const PageLayout& page : pages) pixels += page.size.area();
  return check_page_area(pixels);
}

/// Each cell's page and rectangle. An item may be on several pages, and a cell in a group takes the group's.
std::vector<Cell> locate_cells(const Items& items, std::span<const PageLayout> pages, const PackOptions& options) {
  std::vector<Cell> cells(items.of_cell.size());
  std::vector<Cell> latest(items.arts.size());
  const int margin = margin_of(options);
  for (int page = 0; page < std::ssize(pages); ++page) {
    for (const auto& [item, at] : pages[page].placements) {
      const Size slot = slot_size(items.arts[item].size, options);
      latest[item] = {.page = page, .rect = Rect{at.x, at.y, slot.w, slot.h}.grown(-margin)};
    }
    for (const int group : pages[page].groups) {
      for (const int cell : items.cells_of_group[group]) cells[cell] = latest[items.of_cell[cell]];
    }
  }
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell].rect.empty() && items.of_cell[cell] != Items::none) cells[cell] = latest[items.of_cell[cell]];
  }
  return cells;
}

void place_cells(std::span<Sprite> sprites, std::span<const Cell> located, bool trim) {
  auto next = located.begin();
  for (Sprite& sprite : sprites) {
    for (Cell& cell : sprite.cells) {
      cell = {next->page, next->rect, trim && !next->rect.empty() ? cell.offset : Point{}};
      ++next;
    }
  }
}

/// All but the cells' rectangles, which are on the page and so enlarged already.
void enlarge(Sprite& sprite, int factor) {
  sprite.size = {sprite.size.w * factor, sprite.size.h * factor};
  sprite.pivot = {sprite.pivot.x * factor, sprite.pivot.y * factor};
  sprite.scale *= factor;
  for (Position& mount : sprite.mounts) mount = {mount.x * factor, mount.y * factor};
  for (Marker& marker : sprite.markers) {
    for (Corners& place : marker.places) place = mapped(place, Affine::scale(factor, factor));
  }
  for (Cell& cell : sprite.cells) cell.offset = {cell.offset.x * factor, cell.offset.y * factor};
}

}  // namespace

Result<void> check_page_area(std::int64_t pixels) {
  if (pixels <= limits::bake_pixels) return {};
  return fail(fmt::format("the pages come to {} megapixels, past the limit of 2,048", pixels / limits::megapixel),
              "pad, extrude or upscale less, or split the sprites between several atlases");
}

Animation default_animation(int frames) {
  Animation animation{"default", std::vector<int>(frames), std::vector<int>(frames, default_frame_ms)};
  std::iota(animation.frames.begin(), animation.frames.end(), 0);
  return animation;
}

Result<Atlas> pack_sprites(std::vector<LooseSprite> sprites, const PackOptions& options,
                           const ParallelFor& parallel_for, const PageStream& stream) {
  if (const Result<void> valid = check_pack_options(options); !valid) return fail(valid.error());
  std::ranges::sort(sprites, {}, [](const LooseSprite& loose) { return std::tie(loose.sprite.key, loose.file); });
  if (const Result<void> valid = check_sprites(sprites, options); !valid) return fail(valid.error());

  const Items items = list_items(sprites, options);
  std::vector<Size> sizes(items.arts.size());
  std::ranges::transform(items.arts, sizes.begin(), [&](const CellArt& art) { return slot_size(art.size, options); });
  const std::vector<PageLayout> pages =
      lay_out(sizes, {options.padding, options.max_size, options.power_of_two}, items.groups);
  if (const Result<void> valid = check_pages(pages); !valid) return fail(valid.error());

  Atlas atlas{.premultiplied = options.premultiply};
  atlas.sprites.reserve(sprites.size());
  for (LooseSprite& loose : sprites) atlas.sprites.push_back(std::move(loose.sprite));
  place_cells(atlas.sprites, locate_cells(items, pages, options), options.trim);
  for (Sprite& sprite : atlas.sprites) enlarge(sprite, options.upscale);
  atlas.pages.resize(pages.size());
  if (stream) {
    for (const PageLayout& page : pages) stream_page(page, items.arts, options, stream);
  } else {
    parallel_for(pages.size(),
                 [&](std::size_t page) { atlas.pages[page] = paint_page(pages[page], items.arts, options); });
  }
  return atlas;
}

}  // namespace kiln
