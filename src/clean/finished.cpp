#include "clean/finished.h"

namespace kiln::cleaning {
namespace {

// Separate drawings smaller than this are the parts of one sprite.
constexpr int smallest_drawing = 12;
// Tight frames may touch across this share of a cut; more than that, and it goes through a drawing.
constexpr int touching_percent = 25;
// Unless the cells on either side agree this well, as the frames of one animation do.
constexpr int alike_percent = 60;

bool is_strip_of(ImageView sheet, int count) {
  const int width = sheet.width() / count;
  for (int cell = 0; cell < count; ++cell) {
    const Rect content = content_bounds(sheet.crop({cell * width, 0, width, sheet.height()}));
    if (content.empty()) return false;
    if (cell == 0) continue;
    const int x = cell * width;
    int crossing = 0;
    for (int y = 0; y < sheet.height(); ++y) crossing += sheet.at(x - 1, y).a != 0 && sheet.at(x, y).a != 0 ? 1 : 0;
    if (crossing == 0) continue;
    std::int64_t inked = 0;
    std::int64_t alike = 0;
    for (int y = 0; y < sheet.height(); ++y) {
      for (int at = x; at < x + width; ++at) {
        const bool ink = sheet.at(at, y).a != 0 || sheet.at(at - width, y).a != 0;
        inked += ink ? 1 : 0;
        alike += ink && sheet.at(at, y) == sheet.at(at - width, y) ? 1 : 0;
      }
    }
    const bool slight = crossing * 100 <= content.h * touching_percent && count > 2;
    if (!slight && alike * 100 < inked * alike_percent) return false;
  }
  return true;
}

/// Cells for a grid whose last row may be short, if each holds its drawing.
Cells grid_cells(ImageView sheet, const Layout& layout) {
  const int columns = layout.rows.front();
  const int rows = static_cast<int>(layout.rows.size());
  if (sheet.width() % columns != 0 || sheet.height() % rows != 0 || std::ranges::max(layout.rows) > columns) return {};
  Cells grid{{}, layout.rows};
  const std::vector<Rect> all = equal_cells(sheet.bounds(), columns, rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < layout.rows[row]; ++column) {
      const Rect cell = all[row * columns + column];
      const Rect box = layout.drawings[grid.cells.size()].box;
      if (intersect(box, cell.grown(layout.cuts > 0 ? cell.w / 4 : 0)) != box) return {};
      grid.cells.push_back(cell);
    }
  }
  return grid;
}

}  // namespace

bool has_tidy_alpha(ImageView sheet) {
  constexpr int haze = 16;
  constexpr int firm_alpha = 224;
  std::int64_t clear = 0;
  std::int64_t hazy = 0;
  std::int64_t nearly = 0;
  std::int64_t opaque = 0;
  for (int y = 0; y < sheet.height(); y += 1 + sheet.height() / 256) {
    for (const Rgba color : std::span(sheet.row(y), sheet.width())) {
      clear += color.a == 0 ? 1 : 0;
      hazy += color.a > 0 && color.a <= haze ? 1 : 0;
      nearly += color.a >= firm_alpha && color.a < 255 ? 1 : 0;
      opaque += color.a == 255 ? 1 : 0;
    }
  }
  return hazy * 2 <= clear + opaque && nearly <= opaque;
}

Cells finished_cells(ImageView sheet, const Layout& layout) {
  Cells one{{sheet.bounds()}, {1}};
  if (layout.drawings.empty()) return one;
  const Rect typical = typical_shape(layout.drawings).box;
  const bool several = layout.drawings.size() > 1;
  if (several && sheet.width() <= 4 * smallest_drawing && sheet.height() <= 4 * smallest_drawing &&
      std::max(typical.w, typical.h) < smallest_drawing && sheet.width() < 2 * sheet.height()) {
    return one;
  }
  if (several) {
    if (Cells grid = grid_cells(sheet, layout); !grid.cells.empty()) return grid;
  }
  // A strip whose tight frames touch, or hold several parts each.
  const bool wide = sheet.width() * 2 >= sheet.height() * 3;
  if (wide || (several && layout.rows.size() == 1)) {
    for (int count = std::min(sheet.width() / 4, 6 * sheet.width() / sheet.height()); count >= 2; --count) {
      if (sheet.width() % count == 0 && is_strip_of(sheet, count))
        return {equal_cells(sheet.bounds(), count, 1), {count}};
    }
  }
  return several && layout.cuts == 0 ? Cells{} : one;
}

}  // namespace kiln::cleaning
