// Calls that work on the whole of what is drawn so far.
#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "draw/inks.h"
#include "spritekiln/canvas.h"

namespace kiln {
namespace {

/// 1 where a pixel is solid, with a clear margin of one pixel, so that no neighbour needs a bounds check.
class Silhouette {
 public:
  explicit Silhouette(const Grid<std::uint8_t>& pixels) : solid_(pixels.width() + 2, pixels.height() + 2) {
    for (int y = 0; y < pixels.height(); ++y) {
      std::transform(pixels.row(y), pixels.row(y) + pixels.width(), solid_.row(y + 1) + 1, is_solid);
    }
  }
  [[nodiscard]] const std::uint8_t* row(int y) const { return solid_.row(y + 1) + 1; }

 private:
  Grid<std::uint8_t> solid_;
};

}  // namespace

Canvas& Canvas::rim_light(const RimLight& rim) {
  const int dx = rim.from.x;
  assert(std::abs(rim.from.x) <= 1 && std::abs(rim.from.y) <= 1);
  const Silhouette solid(pixels_);
  for (int y = 0; y < height(); ++y) {
    const std::uint8_t* here = solid.row(y);
    const std::uint8_t* nearer = solid.row(y + rim.from.y);
    const std::uint8_t* farther = solid.row(y - rim.from.y);
    std::uint8_t* row = pixels_.row(y);
    for (int x = 0; x < width(); ++x) {
      if (here[x] == 0) continue;
      // An edge that faces the light as much as away from it keeps its colour.
      const int facing = here[x - dx] + farther[x] - here[x + dx] - nearer[x];
      const Ink ink = facing > 0 ? rim.light : rim.dark;
      if (facing != 0 && ink != Ink::clear) put(row[x], ink);
    }
  }
  return *this;
}

Canvas& Canvas::outline(Ink ink, bool corners) {
  const Silhouette solid(pixels_);
  for (int y = 0; y < height(); ++y) {
    const std::uint8_t* above = solid.row(y - 1);
    const std::uint8_t* here = solid.row(y);
    const std::uint8_t* below = solid.row(y + 1);
    std::uint8_t* row = pixels_.row(y);
    for (int x = 0; x < width(); ++x) {
      if (here[x] != 0) continue;
      int touching = above[x] | below[x] | here[x - 1] | here[x + 1];
      if (corners) touching |= above[x - 1] | above[x + 1] | below[x - 1] | below[x + 1];
      if (touching != 0) put(row[x], ink);
    }
  }
  return *this;
}

Canvas& Canvas::shadow(Point offset, Ink ink) {
  if (std::abs(std::int64_t{offset.x}) >= width() || std::abs(std::int64_t{offset.y}) >= height()) return *this;
  const Silhouette solid(pixels_);
  const Rect area = intersect(pixels_.bounds().moved(offset.x, offset.y), pixels_.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint8_t* caster = solid.row(y - offset.y);
    std::uint8_t* row = pixels_.row(y);
    for (int x = area.x; x < area.right(); ++x) {
      if (caster[x - offset.x] != 0 && !is_solid(row[x])) put(row[x], ink);
    }
  }
  return *this;
}

Canvas& Canvas::mirror(Mirror way) {
  for (int y = 0; y < height(); ++y) {
    std::uint8_t* row = pixels_.row(y);
    if (way == Mirror::left_to_right) {
      std::reverse_copy(row, row + width() / 2, row + (width() + 1) / 2);
    } else if (y < height() / 2) {
      std::copy_n(row, width(), pixels_.row(height() - 1 - y));
    }
  }
  return *this;
}

Canvas& Canvas::recolor(Ink from, Ink to) {
  for (std::uint8_t& index : pixels_.pixels()) {
    if (index == index_of(from)) put(index, to);
  }
  return *this;
}

}  // namespace kiln
