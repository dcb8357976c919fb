#include <algorithm>
#include <cmath>
#include <utility>

#include "spritekiln/canvas.h"

namespace kiln {
namespace {

/// Calls `plot(x, y)` once for each pixel of the line that lies in `area`. Time depends on the area alone.
template <class Plot>
void trace(Point from, Point to, int thickness, Rect area, Plot plot) {
  if (to.y < from.y) std::swap(from, to);
  const bool steep = std::int64_t{to.y} - from.y >= std::abs(std::int64_t{to.x} - from.x);
  if (steep) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
    area = {area.y, area.x, area.h, area.w};
  }
  const double run = std::max(1.0, std::abs(static_cast<double>(to.x) - from.x));
  const double rise = std::abs(static_cast<double>(to.y) - from.y);
  const double way = to.y < from.y ? -1 : 1;
  // A slanted line needs a longer cut across it to look as thick. One pixel stays one, as a pixel artist draws it.
  const double cut = thickness == 1 ? 1 : std::floor(thickness * std::sqrt(run * run + rise * rise) / run + 0.5);
  const int last = std::min(std::max(from.x, to.x), area.right() - 1);
  for (int along = std::max(std::min(from.x, to.x), area.x); along <= last; ++along) {
    // Ties go to the nearer end, so that the line looks the same upside down.
    const double step = std::abs(static_cast<double>(along) - from.x);
    const double exact = step * rise / run;
    const double climb = 2 * step <= run ? std::ceil(exact - 0.5) : std::floor(exact + 0.5);
    const double first = from.y + way * climb - std::floor((cut - 1) / 2);
    const auto begin = static_cast<int>(std::clamp<double>(first, area.y, area.bottom()));
    const auto end = static_cast<int>(std::clamp<double>(first + cut, area.y, area.bottom()));
    for (int across = begin; across < end; ++across) steep ? plot(across, along) : plot(along, across);
  }
}

/// The part of the canvas within `margin` of the box round the corners.
Rect covered_area(std::span<const Point> corners, std::int64_t margin, Size size) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  const auto within = [](std::int64_t value, int most) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, most));
  };
  const int x = within(left.x - margin, size.w);
  const int y = within(top.y - margin, size.h);
  return {x, y, within(right.x + margin + 1, size.w) - x, within(bottom.y + margin + 1, size.h) - y};
}

/// Sets the pixels of `mask`, which covers `area`, that the corners enclose.
void mark_interior(std::span<const Point> corners, Rect area, Grid<std::uint8_t>& mask) {
  Point previous = corners.back();
  for (const Point corner : corners) {
    const auto [top, bottom] = std::minmax(previous, corner, [](Point a, Point b) { return a.y < b.y; });
    for (int y = std::max(top.y, area.y); y < std::min(bottom.y, area.bottom()); ++y) {
      const double crossing = top.x + (static_cast<double>(y) - top.y) * (static_cast<double>(bottom.x) - top.x) /
                                          (static_cast<double>(bottom.y) - top.y);
      const double first_beyond = std::max<double>(std::ceil(crossing), area.x);
      if (first_beyond < area.right()) mask.at(static_cast<int>(first_beyond) - area.x, y - area.y) ^= 1;
    }
    previous = corner;
  }
  for (int y = 0; y < area.h; ++y) {
    std::uint8_t* row = mask.row(y);
    for (int x = 1; x < area.w; ++x) row[x] ^= row[x - 1];
  }
}

}  // namespace

Canvas& Canvas::line(Point from, Point to, Ink ink, int thickness) {
  if (thickness > 0) trace(from, to, thickness, pixels_.bounds(), [&](int x, int y) { put(pixels_.at(x, y), ink); });
  return *this;
}

Canvas& Canvas::polygon(std::span<const Point> corners, Ink ink, int border) {
  if (corners.empty()) return *this;
  const int thickness = std::max(border, 1);
  const Rect area = covered_area(corners, thickness - 1, pixels_.size());
  if (area.empty()) return *this;
  // Edges overlap each other and the interior, and a shading ink must touch each pixel once.
  Grid<std::uint8_t> mask(area.size());
  if (border <= 0) mark_interior(corners, area, mask);
  Point previous = corners.back();
  for (const Point corner : corners) {
    trace(previous, corner, thickness, area, [&](int x, int y) { mask.at(x - area.x, y - area.y) = 1; });
    previous = corner;
  }
  for (int y = 0; y < area.h; ++y) {
    for (int x = 0; x < area.w; ++x) {
      if (mask.at(x, y) != 0) put(pixels_.at(area.x + x, area.y + y), ink);
    }
  }
  return *this;
}

}  // namespace kiln
