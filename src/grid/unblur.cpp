// A cell only two pixels wide has no middle that the blur does not reach, so its neighbours' share is measured and
// taken out again.
#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

constexpr int most_leak = whole / 6;

struct Narrowness {
  const std::vector<int>& columns;
  const std::vector<int>& rows;

  [[nodiscard]] bool along(Point way, int x, int y) const {
    return (way.x != 0 ? columns[x + 1] - columns[x] : rows[y + 1] - rows[y]) <= narrow_cell;
  }
};

/// How much of a neighbour's colour reaches a narrow cell, in parts of `whole`. It shows wherever two cells of one
/// colour are followed by a very different one: the second is pulled toward it, and the first is not.
int measure_leak(const Image& cells, const Narrowness& narrow) {
  constexpr int bold = 48;
  constexpr std::size_t fewest_witnesses = 4;
  std::vector<int> leaks;
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      for (const Point way : four_ways) {
        const auto cell = [&](int steps) { return pixel_at(cells, x + steps * way.x, y + steps * way.y); };
        if (!narrow.along(way, x, y) || (cell(-1).a & cell(0).a & cell(1).a) != 255) continue;
        const int step = luma(cell(1)) - luma(cell(-1));
        const int pull = luma(cell(0)) - luma(cell(-1));
        if (std::abs(step) >= bold && std::abs(pull) * 4 < std::abs(step)) leaks.push_back(pull * whole / step);
      }
    }
  }
  return leaks.size() < fewest_witnesses ? 0 : std::clamp(median(leaks), 0, most_leak);
}

}  // namespace

Image unblur(const Image& cells, const std::vector<int>& columns, const std::vector<int>& rows) {
  const Narrowness narrow{columns, rows};
  const int leak = measure_leak(cells, narrow);
  Image sharp = cells;
  for (int y = 0; y < cells.height() && leak > 0; ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        int excess = 0;
        int own_share = whole;
        for (const Point way : four_ways) {
          const Rgba other = pixel_at(cells, x + way.x, y + way.y);
          if (!narrow.along(way, x, y) || (other.a & cells.at(x, y).a) != 255) continue;
          // On the silhouette the outer pixel is already unmixed, so the inner one's blur is all there is.
          const int times = pixel_at(cells, x - way.x, y - way.y).a == 0 ? 2 : 1;
          excess += times * (cells.at(x, y).*channel - other.*channel);
          own_share -= times * leak;
        }
        sharp.at(x, y).*channel = clamp_byte(cells.at(x, y).*channel + excess * leak / own_share);
      }
    }
  }
  return sharp;
}

}  // namespace kiln::cleaning
