// Tiled has no trimming, so each tileset gets an image of its own: a grid of whole boxes.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/fail.h"
#include "core/size_limits.h"
#include "export/sprite_files.h"
#include "export/tile_sheets.h"
#include "export/writers.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln::exports {
namespace {

/// Keeps seams out of a map that an engine draws between pixels.
constexpr int extrude = 1;

/// About square, which suits a texture's size limit.
Result<tiled::TileGrid> grid_for(const TileSheet& sheet) {
  tiled::TileGrid grid{sheet.box, sheet.count, 1, extrude};
  const auto width = [&] { return std::int64_t{grid.columns} * grid.pitch().w; };
  const auto height = [&] { return std::int64_t{grid.rows()} * grid.pitch().h; };
  while (grid.rows() > 1 && width() < height()) ++grid.columns;
  if (auto fits = limits::check_image(width(), height()); !fits) {
    return fail(fmt::format("in the untrimmed grid of the tileset {}, {}", in_quotes(sheet.name), fits.error().cause),
                "export fewer or smaller frames to Tiled");
  }
  return grid;
}

Image draw_grid(const Atlas& atlas, const TileSheet& sheet, const tiled::TileGrid& grid) {
  Image image(grid.image_size());
  for (const auto& [id, place] : sheet.places) {
    const Cell& cell = place.picture->cell;
    if (cell.rect.empty()) continue;
    const auto [left, top] = grid.corner(id);
    image.paste(atlas.pixels(cell), left + cell.offset.x, top + cell.offset.y);
    const Rect box{left, top, grid.tile.w, grid.tile.h};
    const Rect ring = box.grown(grid.extrude);
    for (int y = ring.y; y < ring.bottom(); ++y) {
      for (int x = ring.x; x < ring.right(); ++x) {
        image.at(x, y) = image.at(std::clamp(x, left, box.right() - 1), std::clamp(y, top, box.bottom() - 1));
      }
    }
  }
  if (atlas.premultiplied) std::ranges::transform(image.pixels(), image.pixels().begin(), unpremultiplied);
  return image;
}

tiled::Tileset tileset_of(TileSheet sheet, const tiled::TileGrid& grid) {
  // Measured from the centre, so that a plain tile stays on its cell of a tile layer.
  const Position pivot = sheet.pivot;
  const Position center = center_of(grid.tile);
  std::vector<tiled::Tile> tiles;
  tiles.reserve(sheet.places.size());
  for (auto& [id, place] : sheet.places) tiles.push_back(std::move(place.tile));
  return {
      .name = std::move(sheet.name),
      .image = last_part(sheet.path) + ".png",
      .grid = grid,
      .offset = {static_cast<int>(std::lround(center.x - pivot.x)), static_cast<int>(std::lround(center.y - pivot.y))},
      .object_alignment = "center",
      .properties = {{"pivotX", pivot.x}, {"pivotY", pivot.y}},
      .tiles = std::move(tiles)};
}

Result<Export> write_tilesets(const Catalog& catalog, tiled::TileNumbers& numbers) {
  Export made;
  for (TileSheet& sheet : sort_into_tile_sheets(catalog, numbers)) {
    const auto grid = grid_for(sheet);
    if (!grid) return fail(grid.error());
    const std::string path = "tiled/" + sheet.path;
    made.files.push_back({path + ".png", encode_png(draw_grid(*catalog.atlas, sheet, *grid))});
    made.files.push_back(text_file(path + ".tsj", tiled::tileset_file(tileset_of(std::move(sheet), *grid))));
  }
  return made;
}

}  // namespace

Result<Export> write_tiled(const Catalog& catalog) {
  tiled::TileNumbers fresh;
  return write_tilesets(catalog, fresh);
}

}  // namespace kiln::exports

kiln::Result<kiln::Export> kiln::tiled::export_numbered(const Atlas& atlas, TileNumbers& numbers) {
  return exports::make_catalog(atlas).and_then(
      [&](const exports::Catalog& catalog) { return exports::write_tilesets(catalog, numbers); });
}
