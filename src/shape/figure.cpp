#include "shape/figure.h"

namespace kiln::cleaning {

Figure copy_drawing(ImageView sheet, const Shape& drawing) {
  const Rect box = drawing.box;
  Figure figure{Image(box.size()), {1.0 * box.x, 1.0 * box.y}};
  for (const Run& run : drawing.runs) {
    figure.pixels.paste(sheet.crop({run.x0, run.y, run.x1 - run.x0, 1}), run.x0 - box.x, run.y - box.y);
  }
  return figure;
}

void Figure::trim() {
  const Rect content = content_bounds(pixels);
  if (content == pixels.bounds()) return;
  pixels = Image(pixels.crop(content));
  place = {place.x + content.x, place.y + content.y};
  if (column_cuts.empty()) return;
  column_cuts = std::vector(column_cuts.begin() + content.x, column_cuts.begin() + content.right() + 1);
  row_cuts = std::vector(row_cuts.begin() + content.y, row_cuts.begin() + content.bottom() + 1);
}

Rect Figure::source_of(int x, int y) const {
  if (column_cuts.empty()) return {static_cast<int>(place.x) + x, static_cast<int>(place.y) + y, 1, 1};
  return {column_cuts[x], row_cuts[y], column_cuts[x + 1] - column_cuts[x], row_cuts[y + 1] - row_cuts[y]};
}

}  // namespace kiln::cleaning
