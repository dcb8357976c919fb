#include "draw/relief.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

/// The sum of each run of `2 * radius + 1` along a row. Rows become columns, and grow by a pixel at each end.
Grid<int> summed_across(const Grid<int>& values, int radius) {
  Grid<int> sums(values.height(), values.width() + 2);
  for (int y = 0; y < values.height(); ++y) {
    const int* row = values.row(y);
    int sum = 0;
    for (int x = -radius - 1; x <= values.width(); ++x) {
      if (x + radius >= 0 && x + radius < values.width()) sum += row[x + radius];
      if (x - radius > 0) sum -= row[x - radius - 1];
      if (x >= -1) sums.row(x + 1)[y] = sum;
    }
  }
  return sums;
}

/// The chamfer distance to the nearest open pixel, with a margin of one pixel.
Grid<int> distances_in(const Grid<std::uint8_t>& cover) {
  constexpr int diagonal_steps = 7;
  Grid<int> distances(cover.bounds().grown(1).size());
  for (const int way : {1, -1}) {
    const std::ptrdiff_t stride = std::ptrdiff_t{way} * distances.width();
    for (int y = way > 0 ? 0 : cover.height() - 1; y >= 0 && y < cover.height(); y += way) {
      for (int x = way > 0 ? 0 : cover.width() - 1; x >= 0 && x < cover.width(); x += way) {
        if (cover.row(y)[x] == 0) continue;
        int* here = distances.row(y + 1) + x + 1;
        const int least = std::min(std::min(here[-way], here[-stride]) + depth_steps,
                                   std::min(here[-stride - 1], here[-stride + 1]) + diagonal_steps);
        *here = way > 0 ? least : std::min(*here, least);
      }
    }
  }
  return distances;
}

}  // namespace

Grid<Position> outward_slopes(const Grid<std::uint8_t>& cover, int radius) {
  Grid<int> values(cover.size());
  std::ranges::copy(cover.pixels(), values.row(0));
  const Grid<int> blurred = summed_across(summed_across(values, radius), radius);
  const double steepest = 8.0 * 255 * (2 * radius + 1);
  Grid<Position> slopes(cover.size());
  for (int y = 0; y < cover.height(); ++y) {
    for (int x = 0; x < cover.width(); ++x) {
      const int* up = blurred.row(y) + x;
      const int* level = blurred.row(y + 1) + x;
      const int* down = blurred.row(y + 2) + x;
      slopes.row(y)[x] = {(up[0] - up[2] + 2 * (level[0] - level[2]) + down[0] - down[2]) / steepest,
                          (up[0] - down[0] + 2 * (up[1] - down[1]) + up[2] - down[2]) / steepest};
    }
  }
  return slopes;
}

Grid<Facet> facets_of(const Grid<std::uint8_t>& cover, int width) {
  const Grid<Position> slopes = outward_slopes(cover, width);
  const Grid<int> distances = distances_in(cover);
  Grid<Facet> facets(cover.size());
  for (int y = 0; y < cover.height(); ++y) {
    for (int x = 0; x < cover.width(); ++x) {
      if (cover.row(y)[x] == 0) continue;
      Facet& facet = facets.row(y)[x];
      facet.width = static_cast<std::uint8_t>(width);
      facet.depth = static_cast<std::uint8_t>(std::min(255, distances.row(y + 1)[x + 1] - depth_steps));
      const Position slope = slopes.row(y)[x];
      const double length = std::sqrt(slope.x * slope.x + slope.y * slope.y);
      if (length == 0) continue;
      facet.out_x = static_cast<std::int8_t>(slope.x * normal_length / length);
      facet.out_y = static_cast<std::int8_t>(slope.y * normal_length / length);
    }
  }
  return facets;
}

}  // namespace kiln
