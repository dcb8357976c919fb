#pragma once

#include <cstdint>
#include <vector>

#include "spritekiln/image.h"

namespace kiln::cleaning {

using Mask = Grid<std::uint8_t>;
using MaskView = GridView<const std::uint8_t>;

/// The pixels of row `y` from `x0` up to, but not including, `x1`.
struct Run {
  int y;
  int x0;
  int x1;
};

/// A set of pixels.
struct Shape {
  std::vector<Run> runs;
  Rect box;
  std::int64_t area = 0;

  void add(Run run);
  void absorb(const Shape& other);
  /// 1 where the shape is, over its box.
  [[nodiscard]] Mask raster() const;

  [[nodiscard]] bool contains(Point at) const;
  /// One of its pixels that is well inside it. It has some.
  [[nodiscard]] Point inner_point() const;

  template <class Visit>
  void each_pixel(Visit visit) const {
    for (const Run& run : runs) {
      for (int x = run.x0; x < run.x1; ++x) visit(x, run.y);
    }
  }
};

enum class Touch : std::uint8_t { sides, corners };

/// The pixels from `low` to `high`, both included, in reading order.
[[nodiscard]] std::vector<Run> find_runs(MaskView mask, int low, int high);

/// Groups runs in reading order into connected shapes, ordered by their first pixel.
[[nodiscard]] std::vector<Shape> connect(const std::vector<Run>& runs, Touch touch);

[[nodiscard]] inline std::vector<Shape> find_shapes(MaskView mask, int low, int high, Touch touch) {
  return connect(find_runs(mask, low, high), touch);
}

[[nodiscard]] std::vector<Shape> visible_shapes(ImageView image, int least_alpha = 1);

/// The shape that the middle pixel of all ink belongs to, by size: a whole drawing, however many crumbs there are.
[[nodiscard]] const Shape& typical_shape(const std::vector<Shape>& shapes);

void paint(Mask& mask, const Shape& shape, std::uint8_t value);

/// The empty pixels between two boxes, along the axis where they are furthest apart; 0 when they meet.
[[nodiscard]] int gap_between(Rect a, Rect b);

[[nodiscard]] inline int length_of(Rect box) { return std::max(box.w, box.h); }
[[nodiscard]] inline Point middle_of(Rect box) { return {box.x + box.w / 2, box.y + box.h / 2}; }

/// The share of `box` that lies within `other`.
[[nodiscard]] inline double share_within(Rect box, Rect other) {
  return static_cast<double>(intersect(box, other).size().area()) /
         static_cast<double>(std::max<std::int64_t>(1, box.size().area()));
}

[[nodiscard]] inline bool touches_edge(Rect box, Size size) {
  return box.x <= 0 || box.y <= 0 || box.right() >= size.w || box.bottom() >= size.h;
}

/// Sets of numbers that can be joined. Each set goes by its smallest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count);
  int find(int member);
  void join(int a, int b);

 private:
  std::vector<int> parent_;
};

inline constexpr Point four_ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
inline constexpr Point eight_ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

}  // namespace kiln::cleaning
