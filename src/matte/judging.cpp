#include "matte/judging.h"

namespace kiln::cleaning {

Opinion opinion_of(const Judging& sheet, const Shape& shape) {
  std::int64_t sum = 0;
  std::int64_t for_art = 0;
  std::int64_t against = 0;
  for (const Run& run : shape.runs) {
    for (const int odds : std::span(&sheet.odds.at(run.x0, run.y), run.x1 - run.x0)) {
      sum += odds;
      for_art += odds >= sure ? 1 : 0;
      against += odds <= certain - sure ? 1 : 0;
    }
  }
  const Run& middle = shape.runs[shape.runs.size() / 2];
  const std::int64_t lesser = std::min(for_art, against);
  return {&shape, static_cast<int>(sum / shape.area), lesser * 8 > shape.area && lesser > 16 * sheet.step * sheet.step,
          sheet.cutting.matte.pixels.at((middle.x0 + middle.x1) / 2, middle.y)};
}

std::vector<Shape> parts_with_odds(const Judging& sheet, const Shape& shape, int least, int most) {
  std::vector<Run> runs;
  const auto within = [=](int odds) { return odds >= least && odds <= most; };
  for (const Run& run : shape.runs) {
    const std::uint8_t* row = sheet.odds.row(run.y);
    for (const std::uint8_t *at = row + run.x0, *end = row + run.x1; (at = std::find_if(at, end, within)) != end;) {
      const std::uint8_t* stop = std::find_if_not(at, end, within);
      runs.push_back({run.y, static_cast<int>(at - row), static_cast<int>(stop - row)});
      at = stop;
    }
  }
  return connect(runs, Touch::corners);
}

void note_doubt(const Judging& sheet, const Shape& patch, bool kept, int odds) {
  constexpr int least_area = 6;
  const int wrong = kept ? certain - odds : odds;
  if (patch.area < least_area || wrong < certain / 32) return;
  sheet.cutting.matte.doubts.push_back({patch.box, patch.inner_point(), patch.area, kept, wrong});
}

bool is_muddied(const Judging& sheet, int x, int y) {
  return sheet.key_lean > 0 && sheet.lean.of(sheet.cutting.matte.pixels.at(x, y)) * 2 > sheet.key_lean &&
         sheet.odds.at(x, y) < sheet.thin_odds();
}

void label_art(Cutting& cutting, const CleanOptions& options) {
  const Rgba key = cutting.matte.backdrop.colors.front();
  const Judging sheet{.cutting = cutting,
                      .options = options,
                      .odds = cutting.look.enlarged(Network::solid, cutting.distance.size()),
                      .step = cutting.look.zoom.down,
                      .tolerance = cutting.field.tolerance,
                      .lean = KeyLean(key),
                      .key_lean = cutting.keyed() ? KeyLean(key).of(key) : 0};
  label_what_stands_out(sheet);
  label_what_matches_the_backdrop(sheet);
  settle_holes(sheet);
  if (options.despeckle) sweep_crumbs(sheet);
  if (cutting.keyed() && !cutting.exact && options.pockets != false) clear_flecks_of_the_key(sheet);
}

}  // namespace kiln::cleaning
