// Tiled has no trimming, so each tileset gets an image of its own: a grid of whole boxes.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/fail.h"
#include "core/size_limits.h"
#include "export/json_frame.h"
#include "export/sprite_files.h"
#include "export/tiled_tileset.h"
#include "export/writers.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln::exports {
namespace {

/// Keeps seams out of a map that an engine draws between pixels.
constexpr int extrude = 1;

/// What goes into one tileset. Its sprites share a box and a pivot.
struct TileSheet {
  std::string name;
  std::string path;
  std::vector<tiled::Tile> tiles;
  std::vector<const Frame*> pictures;  ///< One for each of `tiles`.

  tiled::Tile& add(const std::string& tile_name, const Frame& frame) {
    tiled::Tile tile{.id = static_cast<int>(tiles.size()), .properties = {{"name", tile_name}}};
    if (const auto mount = frame.mount()) {
      tile.properties.push_back({"mountX", mount->x});
      tile.properties.push_back({"mountY", mount->y});
    }
    if (frame.sprite->scale != 1) tile.properties.push_back({"scale", frame.sprite->scale});
    pictures.push_back(&frame);
    return tiles.emplace_back(std::move(tile));
  }
};

Position center_of(Size box) { return {box.w / 2.0, box.h / 2.0}; }

/// An animation belongs to a tile, and a frame may begin several, so each gets a tile of its own. Those come first,
/// where a further frame does not change the ids that maps have stored.
TileSheet sheet_of(const Catalog& catalog, const SpriteFiles& files) {
  TileSheet sheet{.name = files.sprite->key, .path = files.path};
  const auto moving = static_cast<std::size_t>(std::ranges::count(files.tracks, false, &Track::still));
  for (const Track& track : files.tracks) {
    if (track.still()) continue;
    tiled::Tile& tile = sheet.add(track.name, catalog.frames[track.frames.front()]);
    tile.properties.push_back({"loop", track.animation->play != Play::once});
    for (const std::size_t step : track.cycle()) {
      tile.animation.push_back(
          {static_cast<int>(moving + track.frames[step] - files.first_frame), duration_of(track, step)});
    }
  }
  for (const Frame& frame : files.frames) sheet.add(frame.name, frame);
  return sheet;
}

/// Plain pictures of one size share a tileset, as a folder of terrain should.
std::vector<TileSheet> sort_into_tile_sheets(const Catalog& catalog) {
  std::vector<TileSheet> sheets;
  std::map<std::string, TileSheet> stills;
  for (const SpriteFiles& files : split_by_sprite(catalog)) {
    const Sprite& sprite = *files.sprite;
    if (files.tracks.size() == 1 && files.tracks.front().still() && sprite.pivot == center_of(sprite.size)) {
      const std::string name = fmt::format("stills@{}x{}", sprite.size.w, sprite.size.h);
      TileSheet& shared = stills.try_emplace(name, TileSheet{.name = name, .path = name}).first->second;
      shared.add(files.frames.front().name, files.frames.front());
    } else {
      sheets.push_back(sheet_of(catalog, files));
    }
  }
  for (auto& [name, sheet] : stills) sheets.push_back(std::move(sheet));
  return sheets;
}

/// About square, which suits a texture's size limit.
Result<tiled::TileGrid> grid_for(const TileSheet& sheet) {
  tiled::TileGrid grid{sheet.pictures.front()->sprite->size, static_cast<int>(sheet.tiles.size()), 1, extrude};
  const auto width = [&] { return std::int64_t{grid.columns} * grid.pitch().w; };
  const auto height = [&] { return std::int64_t{grid.rows()} * grid.pitch().h; };
  while (grid.rows() > 1 && width() < height()) ++grid.columns;
  if (auto fits = limits::check_image(width(), height()); !fits) {
    return fail(fmt::format("in the untrimmed grid of the tileset {}, {}", in_quotes(sheet.name), fits.error().cause),
                "export fewer or smaller frames to Tiled");
  }
  return grid;
}

Rgba unpremultiplied(Rgba color) {
  if (color.a == 0) return color;
  const auto restore = [&](int part) {
    return static_cast<std::uint8_t>(std::min(255, (part * 255 + color.a / 2) / color.a));
  };
  return {restore(color.r), restore(color.g), restore(color.b), color.a};
}

Image draw_grid(const Atlas& atlas, const TileSheet& sheet, const tiled::TileGrid& grid) {
  Image image(grid.image_size());
  for (int id = 0; id < grid.count; ++id) {
    const Cell& cell = sheet.pictures[id]->cell;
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
  const Position pivot = sheet.pictures.front()->sprite->pivot;
  const Position center = center_of(grid.tile);
  return {
      .name = std::move(sheet.name),
      .image = last_part(sheet.path) + ".png",
      .grid = grid,
      .offset = {static_cast<int>(std::lround(center.x - pivot.x)), static_cast<int>(std::lround(center.y - pivot.y))},
      .object_alignment = "center",
      .properties = {{"pivotX", pivot.x}, {"pivotY", pivot.y}},
      .tiles = std::move(sheet.tiles)};
}

}  // namespace

Result<Export> write_tiled(const Catalog& catalog) {
  Export made;
  for (TileSheet& sheet : sort_into_tile_sheets(catalog)) {
    const auto grid = grid_for(sheet);
    if (!grid) return fail(grid.error());
    const std::string path = "tiled/" + sheet.path;
    made.files.push_back({path + ".png", encode_png(draw_grid(*catalog.atlas, sheet, *grid))});
    made.files.push_back(text_file(path + ".tsj", tiled::tileset_file(tileset_of(std::move(sheet), *grid))));
  }
  return made;
}

}  // namespace kiln::exports
