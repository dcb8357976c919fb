#include "bake/fitted_shapes.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace kiln {
namespace {

bool is_body(Rgba pixel) { return pixel.a >= 128; }

/// Positive where the way from `a` by `b` to `c` turns clockwise.
double turn_at(Position a, Position b, Position c) { return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x); }

/// Clockwise: down the rows' right ends, and up their left.
Corners hull_of(const Image& frame) {
  Corners right;
  Corners left;
  for (int y = 0; y < frame.height(); ++y) {
    const std::span row(frame.row(y), frame.width());
    const auto first = std::ranges::find_if(row, is_body);
    if (first == row.end()) continue;
    const auto end = std::find_if(row.rbegin(), row.rend(), is_body).base();
    for (const double edge : {y, y + 1}) {
      right.push_back({static_cast<double>(end - row.begin()), edge});
      left.push_back({static_cast<double>(first - row.begin()), edge});
    }
  }
  std::ranges::reverse(left);
  Corners hull;
  for (const auto& [side, outwards] : {std::pair(&right, 1), std::pair(&left, -1)}) {
    const std::size_t start = hull.size();
    for (const Position corner : *side) {
      if (hull.size() > start && hull.back().y == corner.y) {
        if (outwards * (corner.x - hull.back().x) <= 0) continue;
        hull.pop_back();
      }
      while (hull.size() >= start + 2 && turn_at(hull[hull.size() - 2], hull.back(), corner) <= 0) hull.pop_back();
      hull.push_back(corner);
    }
  }
  return hull;
}

/// The first and one past the last of the counts that reach a share of the greatest.
std::pair<int, int> thick_span(const std::vector<std::int64_t>& counts, int percent) {
  const auto is_thick = [peak = std::ranges::max(counts), percent](std::int64_t count) {
    return count > 0 && 100 * count >= percent * peak;
  };
  return {std::ranges::find_if(counts, is_thick) - counts.begin(),
          std::find_if(counts.rbegin(), counts.rend(), is_thick).base() - counts.begin()};
}

}  // namespace

Corners solid_bounds(const Image& frame) {
  const Corners hull = hull_of(frame);
  return hull.empty() ? hull : bounds_of(hull).corners();
}

Corners solid_polygon(const Image& frame) {
  constexpr std::size_t most_corners = 8;
  Corners hull = hull_of(frame);
  // The side whose loss adds least goes, and its neighbours run on until they meet.
  while (hull.size() > most_corners) {
    double least = std::numeric_limits<double>::max();
    std::size_t side = 0;
    Position meeting;
    for (std::size_t at = 0; at < hull.size(); ++at) {
      const auto corner = [&](std::size_t ahead) { return hull[(at + hull.size() - 1 + ahead) % hull.size()]; };
      const auto [a, b, c, d] = std::array{corner(0), corner(1), corner(2), corner(3)};
      const double closing = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
      if (closing <= 0) continue;
      const double reach = turn_at(b, c, d) / closing;
      const double added = reach * turn_at(a, b, c);
      if (added >= least) continue;
      least = added;
      side = at;
      meeting = {b.x + reach * (b.x - a.x), b.y + reach * (b.y - a.y)};
    }
    hull[side] = meeting;
    hull.erase(hull.begin() + static_cast<std::ptrdiff_t>((side + 1) % hull.size()));
  }
  return hull;
}

Corners body_box(std::span<const Image* const> frames) {
  // A pair of legs is thinner than a trunk, but must count, or the box would not reach the ground.
  constexpr int thick_column = 35;
  constexpr int thick_row = 20;
  const Size size = frames.front()->size();
  std::vector<std::int64_t> columns(size.w);
  std::vector<std::int64_t> rows(size.h);
  const auto count = [&](int left, int right, bool by_column) {
    for (const Image* frame : frames) {
      for (int y = 0; y < size.h; ++y) {
        for (int x = left; x < right; ++x) (by_column ? columns[x] : rows[y]) += is_body(frame->at(x, y)) ? 1 : 0;
      }
    }
  };
  count(0, size.w, true);
  const auto [left, right] = thick_span(columns, thick_column);
  if (left >= right) return {};
  count(left, right, false);
  const auto [top, bottom] = thick_span(rows, thick_row);
  return Bounds{1.0 * left, 1.0 * top, 1.0 * (right - left), 1.0 * (bottom - top)}.corners();
}

}  // namespace kiln
