// A line that is thinner than a cell, or that wanders off the grid, falls between the cells' middles.
#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

// An outline is this much darker than what it rings.
constexpr int outline_contrast = 56;
constexpr int blocks_along = 4;

/// The darkest that the drawing is, on a line from the middle of a rim cell to the middle of the clear one beside it.
int darkest_outwards(const Figure& figure, Rect cell, Point way) {
  // Where the figure was resized, its pixels are not the sheet's.
  const auto own = [](const std::vector<int>& cuts, int place, int start) {
    return cuts.empty() ? place - start : static_cast<int>(std::ranges::upper_bound(cuts, place) - cuts.begin()) - 1;
  };
  const Point from{own(figure.column_cuts, middle_of(cell).x, figure.box().x),
                   own(figure.row_cuts, middle_of(cell).y, figure.box().y)};
  int darkest = 255;
  for (int step = 0; step <= (way.x != 0 ? cell.w : cell.h); ++step) {
    const Rgba color = pixel_at(figure.pixels, from.x + step * way.x, from.y + step * way.y);
    if (color.a >= nearly_opaque) darkest = std::min(darkest, luma(color));
  }
  return darkest;
}

}  // namespace

Loss loss_of(const Figure& figure, const Figure& snapped) {
  const Image& cells = snapped.pixels;
  Loss loss;
  Grid<int> counts(blocks_along, blocks_along);
  Grid<Rect> places(blocks_along, blocks_along);
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      const auto* out =
          std::ranges::find_if(four_ways, [&](Point way) { return pixel_at(cells, x + way.x, y + way.y).a == 0; });
      if (cells.at(x, y).a != 255 || out == std::end(four_ways)) continue;
      ++loss.cells;
      if (darkest_outwards(figure, snapped.source_of(x, y), *out) + outline_contrast > luma(cells.at(x, y))) continue;
      ++loss.lost;
      const Point block{x * blocks_along / cells.width(), y * blocks_along / cells.height()};
      ++counts.at(block.x, block.y);
      places.at(block.x, block.y) = unite(places.at(block.x, block.y), snapped.source_of(x, y));
    }
  }
  loss.worst = places.pixels()[std::ranges::max_element(counts.pixels()) - counts.pixels().begin()];
  return loss;
}

}  // namespace kiln::cleaning
