#include "layout/cells.h"

#include <algorithm>

namespace kiln::cleaning {
namespace {

// Cells are seldom more than this many times as long as they are broad.
constexpr double usual_aspect = 2.5;
// Looking into each cell is dear, so only the best pairs of lattices are tried.
constexpr std::size_t most_tried = 64;

struct Pairing {
  Lattice across;
  Lattice down;
  double score = 0;
};

/// A single row or column has no lattice of its own, so it takes the other's margin, or its square cell.
Lattice single_beside(Lattice single, int first, int end, const Lattice& other) {
  const bool spare = (single.cell >= 2 * other.cell || other.fit == Fit::spare) && end <= other.cell;
  const int margin = other.fit == Fit::spaced && !spare ? other.origin : 0;
  const int cell = spare ? other.cell : single.cell - 2 * margin;
  if (first < margin || end > margin + cell || margin + cell > single.cell) return single;
  single.score += roundness(cell) - roundness(single.cell);
  single.origin = margin;
  single.cell = single.pitch = cell;
  return single;
}

Pairing pair_up(Lattice across, Lattice down, Rect content) {
  if (down.slots == 1) down = single_beside(down, content.y, content.bottom(), across);
  if (across.slots == 1) across = single_beside(across, content.x, content.right(), down);
  double score = across.score + down.score + (across.cell == down.cell ? 1 : 0);
  if (std::max(across.cell, down.cell) > usual_aspect * std::min(across.cell, down.cell)) score -= 2;
  if (across.fit == Fit::spaced || down.fit == Fit::spaced) {
    const bool single = across.slots == 1 || down.slots == 1;
    const bool same = across.origin == down.origin && (single || across.spacing() == down.spacing());
    const bool full = across.filled == across.slots && down.filled == down.slots;
    score += !same ? -1.5 : !full ? 0 : !single ? 2 : across.origin > 0 ? 1 : 0;
  }
  return {across, down, score};
}

/// Each row ends at its last drawing. Only to make up `count` does it run on through empty cells.
std::optional<Cells> cells_in(ImageView sheet, const Pairing& pairing, std::optional<int> count) {
  const auto rect = [&](int column, int row) {
    return Rect{pairing.across.start(column), pairing.down.start(row), pairing.across.cell, pairing.down.cell};
  };
  const int columns = pairing.across.slots;
  std::vector<int> lengths(pairing.down.slots, columns);
  int drawn = 0;
  int to_last = 0;
  for (int row = 0; row < std::ssize(lengths); ++row) {
    int& length = lengths[row];
    while (length > 0 && content_bounds(sheet.crop(intersect(rect(length - 1, row), sheet.bounds()))).empty()) --length;
    drawn += length;
    if (length > 0) to_last = row * columns + length;
  }
  if (count.value_or(drawn) != drawn) {
    // More empty cells than drawings make a wrong count, not a pause.
    if (*count < to_last || *count > columns * std::ssize(lengths) || *count > 2 * drawn) return std::nullopt;
    for (int row = 0; row < std::ssize(lengths); ++row) lengths[row] = std::clamp(*count - row * columns, 0, columns);
  }
  std::vector<Rect> rects;
  for (int row = 0; row < std::ssize(lengths); ++row) {
    for (int column = 0; column < lengths[row]; ++column) rects.push_back(rect(column, row));
  }
  std::erase(lengths, 0);
  return cells_of(std::move(rects), std::move(lengths));
}

std::vector<Pairing> likeliest_pairings(ImageView sheet, std::optional<int> count) {
  // Whoever gives a count most likely means equal cells that divide the canvas.
  constexpr double counted_whole_points = 1.5;
  const Rect content = content_bounds(sheet);
  const std::vector<Lattice> rows = find_lattices(sheet, Axis::down);
  std::vector<Pairing> pairings;
  for (const Lattice& across : find_lattices(sheet, Axis::across)) {
    for (const Lattice& down : rows) {
      const int slots = across.slots * down.slots;
      if (slots < count.value_or(2) || std::max(across.filled, down.filled) > count.value_or(slots)) continue;
      Pairing& pairing = pairings.emplace_back(pair_up(across, down, content));
      if (count && across.fit == Fit::even && down.fit == Fit::even) pairing.score += counted_whole_points;
    }
  }
  std::ranges::stable_sort(pairings, std::greater{}, &Pairing::score);
  pairings.resize(std::min(pairings.size(), most_tried));
  return pairings;
}

/// The frames of a cut that is nearly as likely as `best` and that a count would settle, or 0.
int rival_of(ImageView sheet, const std::vector<Pairing>& pairings, const Cut& best) {
  for (const Pairing& other : pairings) {
    if (other.score < pairings.front().score - close_call) break;
    const auto frames = static_cast<int>(cells_in(sheet, other, std::nullopt)->rects.size());
    const bool divides = other.across.fit == Fit::even && other.across.pitch != best.across.pitch;
    if (frames != std::ssize(best.cells.rects) || divides) return frames;
  }
  return 0;
}

}  // namespace

Cells cells_of(std::vector<Rect> rects, std::vector<int> rows) {
  Cells cells{std::move(rects), std::move(rows)};
  for (const Rect rect : cells.rects) {
    cells.frame = {std::max(cells.frame.w, rect.w), std::max(cells.frame.h, rect.h)};
    cells.corners.push_back({rect.x, rect.y});
  }
  return cells;
}

std::optional<Cut> find_cut(ImageView sheet, std::optional<int> count) {
  std::optional<Cut> cut;
  const std::vector<Pairing> pairings = likeliest_pairings(sheet, count);
  for (auto pairing = pairings.begin(); pairing != pairings.end() && !cut; ++pairing) {
    if (auto cells = cells_in(sheet, *pairing, count)) cut = Cut{std::move(*cells), pairing->across, pairing->down};
  }
  if (cut && !count) cut->rival = rival_of(sheet, pairings, *cut);
  if (cut && count) return cut;
  std::optional<Cut> mixed = find_mixed_cut(sheet);
  const auto frames = [](const std::optional<Cut>& each) { return each ? std::ssize(each->cells.rects) : 0; };
  return (count ? frames(mixed) == *count : frames(mixed) > frames(cut)) ? mixed : cut;
}

}  // namespace kiln::cleaning
