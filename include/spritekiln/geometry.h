#pragma once

#include <algorithm>
#include <cstdint>

namespace kiln {

/// A pixel, counted from the top left.
struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

/// A place between pixels: (0, 0) is the top left corner of the first pixel, and (0.5, 0.5) its centre.
struct Position {
  double x = 0;
  double y = 0;
  bool operator==(const Position&) const = default;
};

struct Size {
  int w = 0;
  int h = 0;
  [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{w} * h; }
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  /// One past the last column.
  [[nodiscard]] constexpr int right() const { return x + w; }
  /// One past the last row.
  [[nodiscard]] constexpr int bottom() const { return y + h; }
  [[nodiscard]] constexpr Size size() const { return {w, h}; }
  [[nodiscard]] constexpr bool empty() const { return w <= 0 || h <= 0; }
  [[nodiscard]] constexpr bool contains(int px, int py) const {
    return px >= x && py >= y && px < right() && py < bottom();
  }
  [[nodiscard]] constexpr Rect grown(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
  [[nodiscard]] constexpr Rect moved(int dx, int dy) const { return {x + dx, y + dy, w, h}; }
  bool operator==(const Rect&) const = default;
};

/// The part that both cover, or an all-zero rectangle.
[[nodiscard]] constexpr Rect intersect(Rect a, Rect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  const Rect both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
  return both.empty() ? Rect{} : both;
}

/// The smallest rectangle round both. An empty one adds nothing.
[[nodiscard]] constexpr Rect unite(Rect a, Rect b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Part of a frame, in fractions of its width and height.
struct Region {
  double x0 = 0;
  double y0 = 0;
  double x1 = 1;
  double y1 = 1;
  bool operator==(const Region&) const = default;
};

}  // namespace kiln
