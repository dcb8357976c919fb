#include <utility>

#include "matte/mends.h"

namespace kiln::cleaning {
namespace {

bool is_near(Point at, Point from, Point to, int width) {
  const double dx = to.x - from.x;
  const double dy = to.y - from.y;
  const double along = ramp((at.x - from.x) * dx + (at.y - from.y) * dy, 0, std::max(1.0, dx * dx + dy * dy));
  const double off_x = at.x - from.x - along * dx;
  const double off_y = at.y - from.y - along * dy;
  return 4 * (off_x * off_x + off_y * off_y) <= width * width;
}

/// Visits each pixel under the stroke, some more than once.
void each_pixel_under(const BrushStroke& stroke, Rect sheet, const auto& visit) {
  const int reach = stroke.width / 2 + 1;
  Point from = stroke.points.front();
  for (const Point to : stroke.points) {
    const Rect box = intersect(unite({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1}).grown(reach), sheet);
    for (int y = box.y; y < box.bottom(); ++y) {
      // Only the part of a slanting line that is near this row.
      const auto x_at = [&](int row) {
        const double share = ramp(row, from.y, to.y);
        return from.x + static_cast<int>(share * (to.x - from.x));
      };
      const auto [left, right] =
          from.y == to.y ? std::minmax({from.x, to.x}) : std::minmax({x_at(y - reach), x_at(y + reach)});
      for (int x = std::max(box.x, left - reach - 1); x < std::min(box.right(), right + reach + 2); ++x) {
        if (is_near({x, y}, from, to, stroke.width)) visit(x, y);
      }
    }
    from = to;
  }
}

/// The steps from each pixel of the hole to the first outside it, going one way. 0 where the sheet ends first.
Grid<int> steps_out(const Mask& hole, Point way) {
  Grid<int> steps(hole.size());
  for (int row = 0; row < hole.height(); ++row) {
    const int y = way.y > 0 ? hole.height() - 1 - row : row;
    for (int column = 0; column < hole.width(); ++column) {
      const int x = way.x > 0 ? hole.width() - 1 - column : column;
      if (hole.at(x, y) == 0 || !hole.bounds().contains(x + way.x, y + way.y)) continue;
      const int beyond = steps.at(x + way.x, y + way.y);
      steps.at(x, y) = hole.at(x + way.x, y + way.y) == 0 ? 1 : beyond == 0 ? 0 : beyond + 1;
    }
  }
  return steps;
}

/// Tries the lines that run one way through the hole. A short line whose ends agree costs least.
void bridge(GridView<Rgba> pixels, const Mask& hole, Point way, Grid<int>& costs) {
  constexpr int one_end = 255;
  constexpr int one_paint = 24;
  const Grid<int> ahead = steps_out(hole, way);
  const Grid<int> behind = steps_out(hole, {-way.x, -way.y});
  for (int y = 0; y < hole.height(); ++y) {
    for (int x = 0; x < hole.width(); ++x) {
      const int on = ahead.at(x, y);
      const int back = behind.at(x, y);
      if (on + back == 0) continue;
      const Rgba next = pixels.at(x + on * way.x, y + on * way.y);
      const Rgba last = pixels.at(x - back * way.x, y - back * way.y);
      const int apart = on == 0 || back == 0 ? one_end : difference(last, next);
      const int cost = (on + back) * (way.x * way.y == 0 ? 2 : 3) * (apart + 8);
      if (cost >= costs.at(x, y)) continue;
      costs.at(x, y) = cost;
      const bool blends = apart <= one_paint && std::min(last.a, next.a) == 255;
      const Rgba nearer = back == 0 || (on > 0 && on < back) ? next : last;
      pixels.at(x, y) = blends ? mix(last, next, whole * back / (on + back)) : nearer;
    }
  }
}

}  // namespace

bool covers(const BrushStroke& stroke, Point at) {
  Point from = stroke.points.front();
  return std::ranges::any_of(stroke.points,
                             [&](Point to) { return is_near(at, std::exchange(from, to), to, stroke.width); });
}

void label_strokes(Mask& labels, std::span<const BrushStroke> strokes) {
  for (const BrushStroke& stroke : strokes) {
    if (stroke.tool == BrushStroke::Tool::heal) continue;
    const Label label = stroke.tool == BrushStroke::Tool::keep ? art : clear;
    each_pixel_under(stroke, labels.bounds(), [&](int x, int y) { labels.at(x, y) = label; });
  }
}

void restore_under_strokes(Image& sheet, ImageView original, std::span<const BrushStroke> strokes) {
  for (const BrushStroke& stroke : strokes) {
    if (stroke.tool != BrushStroke::Tool::keep) continue;
    each_pixel_under(stroke, sheet.bounds(), [&](int x, int y) {
      if (original.at(x, y).a != 0) sheet.at(x, y) = original.at(x, y);
    });
  }
}

void heal(Image& sheet, const BrushStroke& stroke) {
  Rect box;
  for (const Point at : stroke.points) box = unite(box, {at.x, at.y, 1, 1});
  box = intersect(box.grown(stroke.width / 2 + 2), sheet.bounds());
  Mask hole(box.size());
  each_pixel_under(stroke, box, [&](int x, int y) { hole.at(x - box.x, y - box.y) = 1; });
  Grid<int> costs(box.size(), INT32_MAX);
  for (const Point way : {Point{1, 0}, {0, 1}, {1, 1}, {1, -1}}) bridge(sheet.view().crop(box), hole, way, costs);
}

}  // namespace kiln::cleaning
