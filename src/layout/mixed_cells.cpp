// Sheets that give some rows larger cells, as for an attack with a long weapon.
#include <algorithm>
#include <cstdlib>

#include "layout/cells.h"

namespace kiln::cleaning {
namespace {

// A band of art under this share of the tallest is a shadow or a spark of the band beside it.
constexpr int least_band_percent = 25;
// Each row must be an animation by itself, as a row of different things fits some lattice by chance.
constexpr double least_row_agreement = 0.3;
constexpr std::size_t most_bands = 64;

/// The stretches of the sheet's height that hold art, each as wide as the sheet.
std::vector<Rect> find_bands(ImageView sheet) {
  std::vector<Rect> bands;
  for (int y = 0; y < sheet.height(); ++y) {
    if (content_bounds(sheet.crop({0, y, sheet.width(), 1})).empty()) continue;
    if (bands.empty() || bands.back().bottom() < y) bands.push_back({0, y, sheet.width(), 0});
    ++bands.back().h;
  }
  while (bands.size() > 1) {
    const auto thin = std::ranges::min_element(bands, {}, &Rect::h);
    if (thin->h * 100 >= std::ranges::max(bands, {}, &Rect::h).h * least_band_percent) break;
    const bool upward =
        thin + 1 == bands.end() || (thin != bands.begin() && thin->y - thin[-1].bottom() <= thin[1].y - thin->bottom());
    Rect& owner = thin[upward ? -1 : 1];
    owner = unite(owner, *thin);
    bands.erase(thin);
  }
  return bands;
}

/// Where each row begins, and then where the last ends. Cells are square, or else all of one shape, or else of one
/// height; failing those, rows meet half way between their drawings.
std::vector<int> row_edges(const std::vector<Rect>& bands, const std::vector<Lattice>& rows, int height) {
  std::vector<int> square{0};
  for (const Lattice& row : rows) square.push_back(square.back() + row.pitch);
  std::vector<int> one_shape;
  std::vector<int> one_height;
  std::vector<int> half_way{0};
  for (std::size_t at = 0; at < square.size(); ++at) {
    one_shape.push_back(static_cast<int>(std::int64_t{square[at]} * height / square.back()));
    one_height.push_back(static_cast<int>(at * height / rows.size()));
    if (at > 0) half_way.push_back(at < bands.size() ? (bands[at - 1].bottom() + bands[at].y) / 2 : height);
  }
  for (const std::vector<int>& edges : {square, one_shape, one_height}) {
    bool holds = true;
    for (std::size_t at = 0; at < bands.size(); ++at) {
      holds = holds && edges[at] <= bands[at].y && bands[at].bottom() <= edges[at + 1];
    }
    if (holds) return edges;
  }
  return half_way;
}

/// A smaller cell lies in the middle of the frame or on its floor, whichever puts its feet nearer to the others'.
void place_in_frames(Cells& cells, const std::vector<Rect>& bands) {
  std::vector<std::size_t> row_of;
  for (std::size_t row = 0; row < cells.rows.size(); ++row) row_of.insert(row_of.end(), cells.rows[row], row);
  const auto under_feet = [&](std::size_t at) { return cells.rects[at].bottom() - bands[row_of[at]].bottom(); };
  const int wanted = under_feet(std::ranges::max_element(cells.rects, {}, &Rect::h) - cells.rects.begin());
  for (std::size_t at = 0; at < cells.rects.size(); ++at) {
    const Rect rect = cells.rects[at];
    const int spare = cells.frame.h - rect.h;
    const bool on_floor = std::abs(under_feet(at) - wanted) < std::abs(under_feet(at) + spare / 2 - wanted);
    cells.corners[at] = {rect.x - (cells.frame.w - rect.w) / 2, rect.y - (on_floor ? spare : spare / 2)};
  }
}

}  // namespace

std::optional<Cut> find_mixed_cut(ImageView sheet) {
  const std::vector<Rect> bands = find_bands(sheet);
  if (bands.size() < 2 || bands.size() > most_bands) return std::nullopt;
  std::vector<Lattice> rows;
  for (const Rect band : bands) {
    const Lattice row = rows.emplace_back(find_lattices(sheet.crop(band), Axis::across).front());
    if (row.agreement < least_row_agreement || row.fit == Fit::cropped) return std::nullopt;
  }
  const auto [finest, coarsest] = std::ranges::minmax(rows, {}, &Lattice::pitch);
  if (coarsest.pitch * 8 < finest.pitch * 9) return std::nullopt;

  const std::vector<int> edges = row_edges(bands, rows, sheet.height());
  std::vector<Rect> rects;
  std::vector<int> lengths;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const int end = content_bounds(sheet.crop(bands[at])).right();
    int& length = lengths.emplace_back();
    for (; rows[at].start(length) < end; ++length) {
      rects.push_back({rows[at].start(length), edges[at], rows[at].cell, edges[at + 1] - edges[at]});
    }
  }
  Cut cut{cells_of(std::move(rects), std::move(lengths)), rows.front(), {0, edges[1], edges[1]}};
  place_in_frames(cut.cells, bands);
  return cut;
}

}  // namespace kiln::cleaning
