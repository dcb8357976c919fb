#include "clean/tile_sheet.h"

#include "clean/finished.h"
#include "tiles/tiles.h"

namespace kiln::cleaning {

std::optional<Result<Reading>> read_tile_sheet(ImageView sheet, const CleanOptions& options, const Explain& explain) {
  const bool mended = !options.keep.empty() || !options.erase.empty() || !options.strokes.empty();
  if (options.finished || asks_to_clean(options) || options.strip || mended) return std::nullopt;
  const std::optional<tiles::Cutting> cutting = tiles::find_tiles(sheet);
  if (!cutting) return std::nullopt;
  CleanOptions in_boxes = options;
  if (options.boxes.empty()) {
    if (options.frames && options.frames != std::ssize(cutting->boxes)) return std::nullopt;
    in_boxes.boxes = cutting->boxes;
  }
  Result<Reading> reading = read_finished(sheet, in_boxes, explain);
  if (reading && options.boxes.empty()) reading->report.reading = "tiles";
  return reading;
}

}  // namespace kiln::cleaning
