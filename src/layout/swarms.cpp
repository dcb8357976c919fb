#include "layout/swarms.h"

#include <climits>

#include "shape/measures.h"

namespace kiln::cleaning {
namespace {

constexpr int least_sparks_in_a_swarm = 4;
constexpr int most_swarms_along = 16;
// A spark is under this share of its cell's shorter side, where a thing on a sheet of things is not.
constexpr int sparks_across_a_cell = 8;
// A swarm's middle lies within this share of the cell's side from the cell's own.
constexpr int steps_off_centre = 6;
// Swarms lie this many times as far apart as neighbouring sparks do.
constexpr int gutter_ratio = 2;

/// The median gap from a shape to its nearest neighbour, of at most a few hundred shapes.
int usual_spacing(const std::vector<Shape>& shapes) {
  std::vector<int> gaps;
  for (std::size_t at = 0; at < shapes.size(); at += shapes.size() / 256 + 1) {
    int least = INT_MAX;
    for (const Shape& other : shapes) {
      if (&other != &shapes[at]) least = std::min(least, gap_between(shapes[at].box, other.box));
    }
    gaps.push_back(least);
  }
  return median(gaps);
}

/// For each shape, the cell that holds it whole. Empty unless each cell has a swarm.
std::vector<int> homes_in(const std::vector<Shape>& shapes, const std::vector<Rect>& cells, int gutter) {
  std::vector<int> homes;
  std::vector<Rect> swarms(cells.size());
  for (const Shape& shape : shapes) {
    const auto cell = std::ranges::find_if(cells, [&](Rect each) { return intersect(each, shape.box) == shape.box; });
    if (cell == cells.end()) return {};
    Rect& swarm = swarms[homes.emplace_back(cell - cells.begin())];
    swarm = unite(swarm, shape.box);
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const Point own = middle_of(swarms[at]);
    const Point wanted = middle_of(cells[at]);
    const auto crowds = [&](Rect other) { return gap_between(swarms[at], other) < gutter; };
    if (swarms[at].empty() || std::abs(own.x - wanted.x) * steps_off_centre > cells[at].w ||
        std::abs(own.y - wanted.y) * steps_off_centre > cells[at].h ||
        std::ranges::any_of(std::span(swarms).first(at), crowds))
      return {};
  }
  return homes;
}

}  // namespace

std::optional<Layout> layout_of_swarms(const std::vector<Shape>& shapes, int found, const LayoutHints& hints) {
  const bool were_gathered = std::ssize(shapes) >= found * least_sparks_in_a_swarm;
  if (hints.finished || hints.strip || were_gathered || shapes.size() < 2) return std::nullopt;
  const int spark = length_of(typical_shape(shapes).box);
  const int gutter = gutter_ratio * std::max(spark, usual_spacing(shapes));
  std::optional<Layout> finest;
  for (int rows = 1; rows <= most_swarms_along && spark * sparks_across_a_cell * rows <= hints.extent.h; ++rows) {
    for (int columns = 1; columns <= most_swarms_along && spark * sparks_across_a_cell * columns <= hints.extent.w;
         ++columns) {
      const int count = rows * columns;
      if (count < 2 || count * least_sparks_in_a_swarm > found || hints.frames.value_or(count) != count) continue;
      std::vector<Rect> cells = equal_cells(hints.extent, columns, rows);
      const std::vector<int> homes = homes_in(shapes, cells, hints.frames ? 0 : gutter);
      if (homes.empty() || (finest && std::ssize(finest->drawings) >= count)) continue;
      finest = Layout{std::vector<Shape>(count), std::vector<int>(rows, columns), "grid"};
      finest->cells = std::move(cells);
      finest->recounted = true;
      for (std::size_t at = 0; at < shapes.size(); ++at) finest->drawings[homes[at]].absorb(shapes[at]);
    }
  }
  return finest;
}

}  // namespace kiln::cleaning
