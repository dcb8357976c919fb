// The module's table of contents: what the image is, and then each step that makes tiles of it.
#include <fmt/core.h>

#include "core/fail.h"
#include "core/size_limits.h"
#include "shape/measures.h"
#include "sizing/sizing.h"
#include "tiles/lines.h"
#include "tiles/swatch.h"
#include "tiles/wang.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

/// Gives the colours that whatever is made of the tiles may have, or none if it may have any.
Palette settle_colors(std::span<Image> tiles, const Wishes& wishes) {
  cleaning::settle_palette(tiles, {.palette = wishes.palette, .colors = wishes.colors}, std::nullopt);
  if (!wishes.colors) return wishes.palette;
  Palette used;
  for (const Image& tile : tiles) {
    for (const Rgba color : tile.pixels()) {
      if (color.a == 255 && std::ranges::find(used, color) == used.end()) used.push_back(color);
    }
  }
  return used;
}

/// The ways in which the sheet may hold sixteen tiles. Those of a Wang set run on into each other, and show no seams.
std::vector<Cutting> wang_cuttings(ImageView sheet, const Cutting& found, const Wishes& wishes) {
  constexpr int smallest_wang_tile = 8;
  std::vector<Cutting> cuttings = {found};
  if (wishes.grid) return cuttings;
  for (const Size grid : {Size{4, 4}, Size{8, 2}, Size{2, 8}, Size{16, 1}, Size{1, 16}}) {
    const int side = sheet.width() / grid.w;
    if (side >= smallest_wang_tile && std::abs(sheet.height() / grid.h - side) <= side / 16)
      cuttings.push_back(cut_tiles(sheet, grid));
  }
  return cuttings;
}

Ground wang_ground(ImageView sheet, Cutting cutting, WangReading reading, const Wishes& wishes) {
  constexpr int drawn_side = 64;
  const int own = cutting.boxes.front().w;
  const int size = wishes.size ? *wishes.size / (wishes.in_quarters ? 2 : 1) : std::min(own, limits::tile_side / 2);
  const bool drawn = own <= drawn_side || cleaning::count_colors(sheet, 256) <= 256;
  CornerSet set;
  for (std::size_t at = 0; at < set.size(); ++at) {
    if (wishes.swap) reading.corners[at] ^= all_corners;
    // Each is scaled in the same way, so that they still meet.
    const ImageView tile = sheet.crop(cutting.boxes[at]);
    set[reading.corners[at]] = drawn ? rezoomed(Image(tile), size) : area_average(tile, {size, size});
  }
  Palette palette = settle_colors(set, wishes);
  Ground ground{std::move(cutting),         {set.back(), set.front()},       set,
                std::move(reading.corners), drawn || wishes.limits_colors(), std::move(palette)};
  if (reading.doubtful.empty()) return ground;
  const Rect first = reading.doubtful.front();
  ground.warnings.push_back(
      {.cause = fmt::format("in this Wang set, the tile at {},{} does not look like the one that is left for it to be",
                            first.x, first.y),
       .mend = "check that the set has each of the 16 corner tiles once",
       .boxes = std::move(reading.doubtful)});
  return ground;
}

Result<Ground> texture_ground(ImageView sheet, Cutting cutting, const Wishes& wishes) {
  const int size = wishes.size.value_or(wishes.usual_size);
  if (auto fits = limits::check_image(std::int64_t{size} * cutting.columns,
                                      size * (std::ssize(cutting.boxes) / cutting.columns));
      !fits)
    return fail(
        {.field = "size", .cause = "as one sheet, " + fits.error().cause, .mend = "lower it, or pick one tile"});
  Ground ground{.cutting = std::move(cutting), .crisp = true};
  for (const Rect box : ground.cutting.boxes) {
    std::optional<Swatch> swatch = find_swatch(sheet.crop(box), size);
    if (!swatch) {
      return fail(
          {.cause = fmt::format("there is no solid patch of {0}x{0} pixels or more to make a tile of", smallest_swatch),
           .mend = "give a picture that is filled with the texture",
           .boxes = {box}});
    }
    ground.crisp = ground.crisp && (swatch->pixel_art || wishes.limits_colors());
    ground.tiles.push_back(make_seamless(std::move(*swatch), size, wishes.even_light));
  }
  ground.palette = settle_colors(ground.tiles, wishes);
  for (Image& tile : ground.tiles) tile = begun_calmly(tile);
  return ground;
}

}  // namespace

bool has_few_colors(const Image& tile) {
  const int few = static_cast<int>(std::min<std::int64_t>(256, tile.size().area() / 4));
  return cleaning::count_colors(tile, few) <= few;
}

Result<Ground> read_ground(ImageView image, const Wishes& wishes) {
  if (wishes.grid && (wishes.grid->w > image.width() || wishes.grid->h > image.height())) {
    return fail({.field = "grid",
                 .cause = "the picture has fewer pixels than that",
                 .mend = "count its columns and rows of tiles"});
  }
  Cutting cutting =
      wishes.grid ? cut_tiles(image, *wishes.grid) : find_tiles(image).value_or(Cutting{{image.bounds()}});
  for (Cutting& each : wang_cuttings(image, cutting, wishes)) {
    std::optional<WangReading> reading = read_wang(image, each.boxes);
    if (!reading) continue;
    if (wishes.in_quarters && wishes.size.value_or(0) % 2 != 0) {
      return fail(
          {.field = "size", .cause = "each blob tile is made of four of the Wang set's", .mend = "give an even size"});
    }
    if (!wishes.pick) return wang_ground(image, std::move(each), std::move(*reading), wishes);
    cutting = std::move(each);
    break;
  }
  if (!wishes.pick) return texture_ground(image, std::move(cutting), wishes);
  if (const std::size_t count = cutting.boxes.size(); *wishes.pick >= static_cast<int>(count)) {
    return fail(
        {.field = "pick",
         .cause = count == 1 ? "the picture was read as one texture" : fmt::format("the sheet has {} tiles", count),
         .mend = "count from 0, or give its grid"});
  }
  return texture_ground(image, {{cutting.boxes[*wishes.pick]}}, wishes);
}

}  // namespace kiln::tiles
