#include "clean/tile_sheet.h"

#include "clean/finished.h"
#include "tiles/tiles.h"

namespace kiln::cleaning {
namespace {

double clear_share(const Image& matte, Rect area) {
  std::int64_t clear = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    clear +=
        std::count_if(matte.row(y) + area.x, matte.row(y) + area.right(), [](Rgba color) { return color.a < 128; });
  }
  return static_cast<double>(clear) / static_cast<double>(area.size().area());
}

/// Ruled lines and evenly spaced figures make seams and gutters too. But then the matte finds one backdrop all round
/// the sheet and in most of the supposed tiles, where in a tile sheet it can take only a gutter or one kind of ground.
bool are_figures(const Image& sheet, const tiles::Cutting& cutting, const CleanOptions& options) {
  constexpr double clear_edge = 0.9;
  constexpr double clear_in_a_cell = 0.1;
  const Image matte = make_matte(sheet, options, false).pixels;
  const auto [w, h] = matte.size();
  const auto is_clear = [&](Rect edge) { return clear_share(matte, edge) >= clear_edge; };
  // A bust may reach the bottom.
  if (!std::ranges::all_of(std::array{Rect{0, 0, w, 1}, Rect{0, 0, 1, h}, Rect{w - 1, 0, 1, h}}, is_clear))
    return false;
  const auto shows_backdrop = [&](Rect box) { return clear_share(matte, box) >= clear_in_a_cell; };
  return 4 * std::ranges::count_if(cutting.boxes, shows_backdrop) > 3 * std::ssize(cutting.boxes);
}

}  // namespace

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
  if (are_figures(sheet, *cutting, options)) return std::nullopt;
  if (options.boxes.empty()) {
    if (options.frames && options.frames != std::ssize(cutting->boxes)) return std::nullopt;
    as_ground.boxes = cutting->boxes;
  }
  Result<Reading> reading = read_finished(sheet, as_ground, explain);
  if (reading && options.boxes.empty()) reading->report.reading = "tiles";
  return reading;
}

}  // namespace kiln::cleaning
