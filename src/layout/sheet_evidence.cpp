// Slicing a picture destroys it, and leaving a sheet whole does not. So a cut needs more than to be possible: the
// pieces must look like frames, and lie as an editor lays frames out.
#include "layout/cells.h"
#include "shape/matching.h"
#include "shape/measures.h"
#include "shape/shapes.h"

namespace kiln::cleaning {
namespace {

constexpr double no_sheet = -8;
// What the signs below must add up to.
constexpr double needed_points = 4.5;
// Smaller drawings are the dots, dashes and sparks of one picture.
constexpr int least_drawing_side = 7;
constexpr int most_cell_aspect = 4;

struct CutUp {
  std::vector<Image> cells;
  std::vector<Image> drawings;  // trimmed, and without the empty cells
  Rect content;                 // round all the drawings, in a frame
};

CutUp pieces_of(ImageView sheet, const Cells& cells) {
  constexpr std::size_t enough = 24;
  CutUp pieces;
  for (std::size_t at = 0; at < cells.rects.size(); ++at) {
    const Rect rect = intersect(cells.rects[at], sheet.bounds());
    const Rect content = content_bounds(sheet.crop(rect)).moved(rect.x, rect.y);
    if (content.empty()) continue;
    const Point corner = cells.corners[at];
    pieces.content = unite(pieces.content, content.moved(-corner.x, -corner.y));
    if (pieces.cells.size() == enough) continue;
    pieces.cells.emplace_back(cells.frame).paste(sheet.crop(rect), rect.x - corner.x, rect.y - corner.y);
    pieces.drawings.emplace_back(sheet.crop(content));
  }
  return pieces;
}

/// Faint differences are what an exporter's rounding leaves in a repeated pattern.
bool is_same(const Image& a, const Image& b) {
  constexpr int rounding = 8;
  return std::ranges::equal(a.pixels(), b.pixels(), [](Rgba p, Rgba q) { return difference(p, q) <= rounding; });
}

bool is_crowd(const Image& drawing) {
  const std::vector<Shape> shapes = visible_shapes(drawing);
  const std::int64_t largest = std::ranges::max_element(shapes, {}, &Shape::area)->area;
  return std::ranges::count_if(shapes, [&](const Shape& shape) { return shape.area * 4 >= largest; }) > 1;
}

/// Whether the top or the bottom is one unbroken line, as that of a row of spikes or icicles is.
bool has_base(ImageView sheet) {
  const auto is_unbroken = [&](int y) {
    return std::none_of(sheet.row(y), sheet.row(y) + sheet.width(), [](Rgba color) { return color.a == 0; });
  };
  return is_unbroken(0) || is_unbroken(sheet.height() - 1);
}

/// Whether the lattice is one that an editor would have made.
double layout_points(const Cut& cut, Size canvas) {
  const auto fits = [](const Lattice& lattice) { return lattice.fit == Fit::even || lattice.fit == Fit::spaced; };
  const Size cell{cut.across.cell, cut.down.cell};
  double points = fits(cut.across) && fits(cut.down) ? 1 : 0;
  points += cell.w == cell.h ? 1.5 : std::max(cell.w, cell.h) > 2 * std::min(cell.w, cell.h) ? -1 : 0;
  points += cell.w % 8 == 0 && cell.h % 8 == 0 ? 0.5 : 0;
  // A tile, an icon and a sprite are about square. So is a grid of frames, but that has many.
  const bool squarish = 2 * std::max(canvas.w, canvas.h) < 3 * std::min(canvas.w, canvas.h);
  const bool upright = cut.across.slots == 1;
  return points + (squarish ? (cut.cells.rects.size() < 6 ? -1.5 : 0) : upright ? 0 : 1);
}

}  // namespace

double sheet_evidence(ImageView sheet, const Cut& cut) {
  const CutUp pieces = pieces_of(sheet, cut.cells);
  const auto count = static_cast<int>(pieces.drawings.size());
  const Size frame = cut.cells.frame;
  if (count < 2 || std::max(frame.w, frame.h) > most_cell_aspect * std::min(frame.w, frame.h)) return no_sheet;
  std::vector<int> sides;
  std::vector<int> colors;
  std::vector<double> likenesses;
  int distinct = 0;
  for (int at = 0; at < count; ++at) {
    sides.push_back(std::max(pieces.drawings[at].width(), pieces.drawings[at].height()));
    colors.push_back(main_colors(pieces.drawings[at]));
    const auto is_copy = [&](const Image& earlier) { return is_same(earlier, pieces.cells[at]); };
    distinct += std::none_of(pieces.cells.begin(), pieces.cells.begin() + at, is_copy) ? 1 : 0;
    if (at == 0) continue;
    likenesses.push_back(best_match(pieces.drawings[at - 1], pieces.drawings[at]).share);
  }
  if (median(sides) < least_drawing_side) return no_sheet;

  const bool figures = median(colors) >= figure_colors;
  const bool tight = pieces.content.size() == frame;
  const Lattice& along = cut.across.slots > 1 ? cut.across : cut.down;
  double points = layout_points(cut, sheet.size()) + (count >= 8 ? 2.5 : count >= 4 ? 2 : count == 3 ? 1.25 : 0);
  points += figures ? 1.5 : median(colors) > 2 ? 0.5 : 0;
  points += 2 * std::max(along.agreement, median(likenesses) - 0.5) + along.steadiness;
  // Halves and quarters of a crowded canvas each hold a crowd.
  if (count <= 4 && along.agreement < 0.5 && std::ranges::all_of(pieces.drawings, is_crowd)) points -= 2.5;
  const bool touching = cut.across.touching || cut.down.touching;
  if (touching) points -= tight ? 0.5 : 1.5;
  // The halves of a symmetrical picture are half alike.
  if (touching && count == 2 && along.agreement < 0.6) points -= 2.5;
  // Pieces of different widths are not each in the very middle of their cells by chance.
  const auto [narrowest, widest] = std::ranges::minmax(pieces.drawings, {}, &Image::width);
  if (cut.across.steadiness == 1 && cut.across.fit == Fit::even && widest.width() > narrowest.width() + 4 && figures) {
    points += 2.5;
  }
  // Frames differ. A pattern repeats, but for its two ends where it runs on from cell to cell.
  const bool runs_on = cut.across.runs_on || cut.down.runs_on;
  if (runs_on) points -= 1.5;
  const bool mostly_copies = distinct <= 3 || 2 * distinct <= count;
  const bool mesh = cut.across.slots > 1 && cut.down.slots > 1 &&
                    (figures ? cut.across.touching && cut.down.touching && runs_on : touching || 2 * distinct <= count);
  if (mesh && along.agreement > 0.5) return no_sheet;
  const bool pattern = touching && (runs_on || !figures) && mostly_copies && along.agreement > 0.85;
  if (distinct > 1 && !pattern) return points - needed_points;
  if (runs_on || median(colors) <= 2) return no_sheet;
  // A trimmed row of one figure is what a still animation gives, and seldom anything else.
  const bool trimmed_row = tight && cut.across.fit == Fit::even && cut.down.slots == 1 && !has_base(sheet);
  if (trimmed_row) return figures ? close_call : close_call / 2;
  return figures && points >= needed_points ? -close_call / 2 : no_sheet;
}

}  // namespace kiln::cleaning
