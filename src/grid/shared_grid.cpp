// The frames of a video lie on one grid, give or take what the camera has left. Cutting each by itself would let the
// noise move a cut, and a still part would flicker.
#include <numeric>

#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

/// The cuts along one axis, from each cell's corner.
struct SharedAxis {
  std::vector<int> cuts;
  std::vector<int> shifts;  // how much further on each figure has them
};

/// `starts` has each figure's place in its cell.
SharedAxis share_axis(std::span<const Edges> edges, EdgeProfile Edges::*axis, const std::vector<int>& starts,
                      Pitch pitch) {
  constexpr int steps = EdgeProfile::steps;
  // A figure stays where it is unless its edges fit this much better elsewhere.
  constexpr double plainly_better = 1.1;
  const int reach = static_cast<int>(pitch.size / 2);
  const int origin = std::ranges::min(starts) - reach;
  int length = 0;
  for (std::size_t at = 0; at < edges.size(); ++at)
    length = std::max(length, starts[at] - origin + (edges[at].*axis).length() + reach);
  EdgeProfile all{std::vector<float>(length * steps + 1)};
  SharedAxis shared{{}, std::vector<int>(edges.size())};
  for (std::size_t at = 0; at < edges.size(); ++at) {
    const std::vector<float>& own = (edges[at].*axis).weight;
    const auto under = [&](int shift) { return all.weight.begin() + (starts[at] - origin - shift) * steps; };
    const auto fit = [&](int shift) { return std::inner_product(own.begin(), own.end(), under(shift), 0.0); };
    double best = fit(0) * plainly_better;
    for (int shift = -reach; shift <= reach; ++shift) {
      if (const double tried = fit(shift); tried > best) std::tie(best, shared.shifts[at]) = std::pair{tried, shift};
    }
    std::transform(own.begin(), own.end(), under(shared.shifts[at]), under(shared.shifts[at]), std::plus{});
  }
  shared.cuts = (pitch.loose ? find_even_cuts : find_cuts)(all, pitch.size, origin);
  return shared;
}

std::vector<int> moved_cuts(std::vector<int> cuts, int by) {
  for (int& cut : cuts) cut += by;
  return cuts;
}

}  // namespace

std::vector<Figure> snap_together(std::span<const Figure> figures, std::span<const Edges> edges,
                                  std::span<const Point> corners, Pitch pitch, bool exact) {
  std::vector<int> lefts;
  std::vector<int> tops;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    lefts.push_back(figures[at].pixels.empty() ? 0 : figures[at].box().x - corners[at].x);
    tops.push_back(figures[at].pixels.empty() ? 0 : figures[at].box().y - corners[at].y);
  }
  const SharedAxis across = share_axis(edges, &Edges::columns, lefts, pitch);
  const SharedAxis down = share_axis(edges, &Edges::rows, tops, pitch);
  std::vector<Figure> snapped;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const std::vector<int> columns = moved_cuts(across.cuts, across.shifts[at] - lefts[at]);
    const std::vector<int> rows = moved_cuts(down.cuts, down.shifts[at] - tops[at]);
    const Point corner{corners[at].x + lefts[at], corners[at].y + tops[at]};
    snapped.push_back({sample_cells(figures[at].pixels, columns, rows, !pitch.loose && !exact),
                       {corners[at].x / pitch.size, corners[at].y / pitch.size},
                       moved_cuts(columns, corner.x),
                       moved_cuts(rows, corner.y)});
  }
  return snapped;
}

}  // namespace kiln::cleaning
