#include "matte/patch_signs.h"

namespace kiln::cleaning {

bool is_hemmed_in(const Judging& sheet, const Shape& shape, int percent) {
  const Mask inside = shape.raster();
  std::int64_t ends = 0;
  std::int64_t closed = 0;
  shape.each_pixel([&](int x, int y) {
    for (const Point way : four_ways) {
      const Point next{x + way.x - shape.box.x, y + way.y - shape.box.y};
      if (inside.bounds().contains(next.x, next.y) && inside.at(next.x, next.y) != 0) continue;
      const bool on_sheet = sheet.odds.bounds().contains(x + way.x, y + way.y);
      ++ends;
      closed += on_sheet && sheet.cutting.labels.at(x + way.x, y + way.y) == art ? 1 : 0;
    }
  });
  return closed * 100 >= ends * percent;
}

bool has_sharp_ends(const Judging& sheet, const Shape& shape) {
  const Cutting& cutting = sheet.cutting;
  const auto is_soft = [&](int x, int y, int way) {
    for (int step = 0; step <= 2 + sheet.step; ++step, x += way) {
      if (!cutting.distance.bounds().contains(x, y) || cutting.distance.at(x, y) > 3 * sheet.bold_distance() / 2)
        return false;
      if (step == 0 && cutting.labels.at(x, y) == clear) return false;
    }
    return true;
  };
  std::int64_t soft = 0;
  for (const Run& run : shape.runs)
    soft += (is_soft(run.x0 - 1, run.y, -1) ? 1 : 0) + (is_soft(run.x1, run.y, 1) ? 1 : 0);
  return soft * 2 <= std::ssize(shape.runs);
}

Sameness sameness_of(const Judging& sheet, const Shape& patch) {
  constexpr int least_area = 12;
  if (patch.area < least_area || (sheet.cutting.exact && sheet.cutting.keyed())) return Sameness::near;
  ColorSum own;
  ColorSum behind;
  std::int64_t dark = 0;
  std::int64_t light = 0;
  patch.each_pixel([&](int x, int y) {
    const Shades& shades = sheet.cutting.field.at(x, y);
    const Rgba color = sheet.cutting.matte.pixels.at(x, y);
    own.add(color);
    behind.add(shades.nearest_to(color));
    const int contrast = channel_distance(shades.dark, shades.light);
    const int noise = std::max(3, std::min(contrast / 4, sheet.tolerance / 2));
    dark += channel_distance(color, shades.dark) <= noise && contrast > 2 * noise ? 1 : 0;
    light += channel_distance(color, shades.light) <= noise ? 1 : 0;
  });
  if (sheet.cutting.matte.backdrop.kind == BackdropKind::checker) {
    const std::int64_t lesser = std::min(dark, light);
    const bool plain = lesser * 6 > patch.area && (dark + light) * 2 > patch.area && patch.area > 8 * least_area;
    return plain ? Sameness::chequered : lesser * 6 > patch.area ? Sameness::same : Sameness::near;
  }
  const int slack = sheet.cutting.matte.backdrop.kind == BackdropKind::gradient ? 2 : 5;
  const int brightness = luma(behind.mean());
  return brightness > 8 && brightness < 248 && channel_distance(own.mean(), behind.mean()) <= slack ? Sameness::same
                                                                                                    : Sameness::near;
}

bool has_islands(const Judging& sheet, const Shape& patch) {
  const Rect box = patch.box;
  if (patch.area < 16 * sheet.step * sheet.step) return false;
  std::int64_t ink = 0;
  for (const Shape& island : find_shapes(patch.raster(), 0, 0, Touch::corners)) {
    const Point at = island.inner_point();
    const bool bold = sheet.cutting.distance.at(box.x + at.x, box.y + at.y) > 2 * sheet.bold_distance();
    ink += bold && !touches_edge(island.box, box.size()) ? island.area : 0;
  }
  return ink * 32 > patch.area;
}

}  // namespace kiln::cleaning
