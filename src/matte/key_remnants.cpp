// A gap of a few pixels is too fine for the network, and a model paints the key darker there. But a key is chosen
// because the art has none of its colour, so in a drawing with no paint like it, a fleck of it is a gap.
#include "matte/judging.h"

namespace kiln::cleaning {
namespace {

// Shares of the key's own lean: where a fleck ends, and what its middle reaches.
constexpr int edge_percent = 28;
constexpr int middle_percent = 45;
// Paint of a like colour has some of the other channels; a key in shadow has none.
constexpr int same_hue = 48;
// A drawing wears the key's colour if broad patches of it cover more than one part in this many.
constexpr int worn_ratio = 80;

/// A connected area of art that leans towards the key.
struct Fleck {
  const Shape* shape = nullptr;
  bool fine = false;
  bool slender = false;
  bool of_its_hue = false;
  bool as_bright = false;
  int least_odds = certain;
};

Fleck fleck_of(const Judging& sheet, const Shape& shape) {
  const std::int64_t length = length_of(shape.box);
  Fleck fleck{&shape, shape.area <= length * (3 + 3 * sheet.step), shape.area * 3 <= length * length};
  if (!fleck.fine) return fleck;
  std::int64_t middle = 0;
  shape.each_pixel([&](int x, int y) {
    const Rgba color = sheet.cutting.matte.pixels.at(x, y);
    const bool strong = sheet.lean.of(color) * 100 >= sheet.key_lean * middle_percent;
    middle += strong && distance_from_mixes(color, rgb(0), sheet.cutting.field.at(x, y).light) <= same_hue ? 1 : 0;
    fleck.as_bright = fleck.as_bright || sheet.cutting.distance.at(x, y) <= 2 * sheet.tolerance;
    fleck.least_odds = std::min<int>(fleck.least_odds, sheet.odds.at(x, y));
  });
  fleck.of_its_hue = middle * 5 >= shape.area;
  return fleck;
}

/// An eye or a lamp is round, and the network is sure of it.
bool is_gap(const Fleck& fleck, bool worn) {
  // The blur in each step of a slanting outline is a fleck of a pixel or two.
  if (!fleck.of_its_hue || (fleck.shape->area < 3 && !fleck.as_bright)) return false;
  if (worn) return fleck.as_bright && fleck.least_odds < (fleck.slender ? certain - 10 : certain * 4 / 5);
  return fleck.slender || fleck.as_bright || fleck.least_odds < certain - 5;
}

/// The key seen through a dome is as broad and as solid as paint, but paint is seldom so near to it.
bool may_be_glass(const Judging& sheet, const Shape& part, const Shape& drawing) {
  if (part.area * 4 < drawing.area) return false;
  ColorSum sum;
  part.each_pixel([&](int x, int y) { sum.add(sheet.cutting.matte.pixels.at(x, y)); });
  const Rgba key = sheet.cutting.matte.backdrop.colors.front();
  return sheet.lean.of(sum.mean()) * 2 > sheet.key_lean && luma(sum.mean()) > luma(key) + 16;
}

/// The blur along the silhouette is left out, as the edge will unmix that.
std::vector<Shape> leaning_parts(const Judging& sheet, const Shape& drawing, int percent) {
  const Mask& labels = sheet.cutting.labels;
  std::vector<Run> runs;
  for (const Run& run : drawing.runs) {
    if (run.y == 0 || run.y + 1 == labels.height()) continue;
    const Rgba* row = sheet.cutting.matte.pixels.row(run.y);
    for (int x = run.x0 + 1; x + 1 < run.x1; ++x) {
      if (sheet.lean.of(row[x]) * 100 < sheet.key_lean * percent) continue;
      if (labels.at(x, run.y - 1) != art || labels.at(x, run.y + 1) != art) continue;
      if (runs.empty() || runs.back().y != run.y || runs.back().x1 != x) runs.push_back({run.y, x, x});
      ++runs.back().x1;
    }
  }
  return connect(runs, Touch::sides);
}

/// Where two outlines meet, the gap is less than a pixel, and only tints them.
void despill_creases(const Judging& sheet, const Shape& drawing) {
  const int dark = luma(sheet.cutting.matte.backdrop.colors.front()) / 2;
  for (const Shape& part : leaning_parts(sheet, drawing, edge_percent / 2)) {
    if (part.area > 2 * (1 + sheet.step) * (1 + sheet.step)) continue;
    part.each_pixel([&](int x, int y) {
      Rgba& color = sheet.cutting.matte.pixels.at(x, y);
      if (luma(color) <= dark) color = sheet.lean.lessen(color, sheet.lean.of(color));
    });
  }
}

}  // namespace

void clear_flecks_of_the_key(const Judging& sheet) {
  Cutting& cutting = sheet.cutting;
  for (const Shape& drawing : find_shapes(cutting.labels, art, art, Touch::corners)) {
    const std::vector<Shape> parts = leaning_parts(sheet, drawing, edge_percent);
    std::vector<Fleck> flecks;
    std::int64_t painted = 0;
    for (const Shape& part : parts) painted += flecks.emplace_back(fleck_of(sheet, part)).fine ? 0 : part.area;
    const bool worn = painted * worn_ratio > drawing.area;
    for (const Fleck& fleck : flecks) {
      if (may_be_glass(sheet, *fleck.shape, drawing)) note_doubt(sheet, *fleck.shape, true, even_odds);
      if (!is_gap(fleck, worn) || fleck.shape->area * 2 > drawing.area) continue;
      // The rim pixels between it and the open backdrop go too.
      fleck.shape->each_pixel([&](int x, int y) {
        for (const Point way : {Point{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
          const int lean = sheet.lean.of(cutting.matte.pixels.at(x + way.x, y + way.y));
          if (lean * 100 >= sheet.key_lean * middle_percent) cutting.labels.at(x + way.x, y + way.y) = clear;
        }
      });
    }
    if (!worn) despill_creases(sheet, drawing);
  }
}

}  // namespace kiln::cleaning
