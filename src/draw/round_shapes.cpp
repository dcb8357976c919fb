// Rectangles, rounded rectangles, ellipses and circles are one shape: a box with a quarter ellipse at each corner.
#include <algorithm>
#include <cmath>

#include "draw/clip.h"
#include "spritekiln/canvas.h"

namespace kiln {
namespace {

/// Circles are cut down to this, so that their box fits an int.
constexpr double farthest = 1e9;

/// The true circle 3 pixels across covers the centres of all nine, and would be a square.
double radius_of(std::int64_t diameter) { return diameter == 3 ? 1.4 : diameter / 2.0; }

struct RoundedBox {
  std::int64_t w;
  std::int64_t h;
  std::int64_t corner_w;  ///< Of the whole ellipse that the four corners make.
  std::int64_t corner_h;

  /// Clear pixels at each end of `row`; the whole width for a row outside the box.
  [[nodiscard]] std::int64_t inset(std::int64_t row) const {
    const std::int64_t from_end = std::min(row, h - 1 - row);
    if (from_end < 0 || w <= 0) return std::max<std::int64_t>(w, 0);
    if (corner_w <= 2 || 2 * from_end + 2 >= corner_h) return 0;
    const double rise = (corner_h / 2.0 - from_end - 0.5) / radius_of(corner_h);
    const double reach = radius_of(corner_w) * std::sqrt(1 - rise * rise);
    const auto clear = static_cast<std::int64_t>(std::ceil(corner_w / 2.0 - reach - 0.5));
    return std::min(clear, (corner_w - 1) / 2);
  }

  /// The same for the hole in a border. Looking at the rows on either side keeps the border joined up.
  [[nodiscard]] std::int64_t hole_inset(std::int64_t row, std::int64_t border) const {
    const std::int64_t joined = std::max({inset(row) + 1, inset(row - 1), inset(row + 1)});
    if (border == 1) return joined;
    const RoundedBox hole{w - 2 * border, h - 2 * border, corner_w - 2 * border, corner_h - 2 * border};
    return std::max(joined, border + hole.inset(row - border));
  }
};

struct Extent {
  int start;
  int length;
};

/// The pixels across a circle on one axis: an equal number on each side of the centre.
Extent diameter(double center, double radius) {
  const double halves = std::floor(std::clamp(center, -farthest, farthest) * 2 + 0.5);
  const bool on_corner = std::fmod(halves, 2) == 0;
  const double length = on_corner ? 2 * std::floor(radius + 0.5) : 2 * std::floor(radius) + 1;
  return {static_cast<int>((halves - length) / 2), static_cast<int>(length)};
}

}  // namespace

Canvas& Canvas::rounded(Rect box, Size corners, Ink ink, int border) {
  const RoundedBox shape{box.w, box.h, corners.w, corners.h};
  const Rect area = clip(box, pixels_.size());
  const std::int64_t left = box.x;
  const std::int64_t right = left + box.w;
  for (std::int64_t y = area.y; y < area.bottom(); ++y) {
    const std::int64_t inset = shape.inset(y - box.y);
    const std::int64_t hole = border > 0 ? shape.hole_inset(y - box.y, border) : shape.w;
    if (2 * hole >= shape.w) {
      span(y, left + inset, right - inset, ink);
    } else {
      span(y, left + inset, left + hole, ink);
      span(y, right - hole, right - inset, ink);
    }
  }
  return *this;
}

Canvas& Canvas::rect(Rect box, Ink ink, int border) { return rounded(box, {}, ink, border); }

Canvas& Canvas::round_rect(Rect box, int radius, Ink ink, int border) {
  // The odd diameter makes a radius of 1 take one pixel off each corner.
  const std::int64_t wanted = 2 * std::int64_t{std::max(radius, 0)} + 1;
  const auto across = static_cast<int>(std::min<std::int64_t>({wanted, box.w, box.h}));
  return rounded(box, {across, across}, ink, border);
}

Canvas& Canvas::ellipse(Rect box, Ink ink, int border) { return rounded(box, box.size(), ink, border); }

Canvas& Canvas::circle(Position center, double radius, Ink ink, int border) {
  if (std::isnan(center.x) || std::isnan(center.y) || std::isnan(radius) || radius <= 0) return *this;
  const Extent across = diameter(center.x, std::min(radius, farthest));
  const Extent down = diameter(center.y, std::min(radius, farthest));
  return ellipse({across.start, down.start, across.length, down.length}, ink, border);
}

}  // namespace kiln
