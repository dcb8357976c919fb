#include "clean/tile_sheet.h"

#include "clean/finished.h"
#include "tiles/tiles.h"

namespace kiln::cleaning {

std::optional<Result<Reading>> read_tile_sheet(const Image& sheet, const Triage& verdict, const CleanOptions& options,
                                               const Explain& explain) {
  const bool mended = !options.keep.empty() || !options.erase.empty() || !options.strokes.empty();
  if (verdict.origin != Origin::painted || options.finished || asks_to_clean(options) || options.strip || mended)
    return std::nullopt;
  const std::optional<tiles::Cutting> cutting = tiles::find_tiles(sheet);
  CleanOptions as_ground = options;
  as_ground.strip_background = false;
  if (!cutting) {
    if (!tiles::is_one_texture(sheet)) return std::nullopt;
    return read_raw(sheet, verdict, as_ground, explain);
  }
  if (options.boxes.empty()) {
    if (options.frames && options.frames != std::ssize(cutting->boxes)) return std::nullopt;
    as_ground.boxes = cutting->boxes;
  }
  Result<Reading> reading = read_finished(sheet, as_ground, explain);
  if (reading && options.boxes.empty()) reading->report.reading = "tiles";
  return reading;
}

}  // namespace kiln::cleaning
