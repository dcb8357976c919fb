// Calls that work on the whole of what is drawn so far.
#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "draw/inks.h"
#include "draw/relief.h"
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

void Canvas::light_facets(const RimLight& rim) {
  Grid<std::uint8_t> cover = pixels_;
  for (std::uint8_t& index : cover.pixels()) index = is_solid(index) ? 255 : 0;
  Grid<Facet> lit = facets_of(cover, rim.width);
  const auto shade = [&](Facet& facet, Ink plain) {
    facet.plain = plain;
    facet.light = rim.light == Ink::clear ? plain : over(plain, rim.light);
    facet.dark = rim.dark == Ink::clear ? plain : over(plain, rim.dark);
  };
  ++pieces_;
  for (std::size_t at = 0; at < lit.pixels().size(); ++at) {
    if (cover.pixels()[at] == 0) continue;
    Facet& facet = lit.pixels()[at];
    if (std::uint8_t& index = pixels_.pixels()[at]; rim.width > 1) {
      shade(facet, static_cast<Ink>(index));
      index = index_of(ink_under(facet, 1.0 * facet.depth / depth_steps, unit_of(rim.from)));
    }
    if (!sunlit_) continue;
    // A pixel has one normal, so a piece that was lit before keeps its own unless this rim reaches it.
    Facet& own = facets_.pixels()[at];
    if (own.width != 0 && facet.depth >= rim.width * depth_steps) continue;
    shade(facet, own.plain);
    facet.piece = pieces_;
    own = facet;
  }
}

Canvas& Canvas::rim_light(const RimLight& rim) {
  const int dx = rim.from.x;
  assert(std::abs(rim.from.x) <= 1 && std::abs(rim.from.y) <= 1);
  assert(rim.width >= 1 && rim.width <= widest_rim);
  if (sunlit_ || rim.width > 1) light_facets(rim);
  if (rim.width > 1) return *this;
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
      if (facing != 0 && ink != Ink::clear) row[x] = index_of(over(static_cast<Ink>(row[x]), ink));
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
  const bool across = way == Mirror::left_to_right;
  for (int y = 0; y < (across ? height() : height() / 2); ++y) {
    for (int x = 0; x < (across ? width() / 2 : width()); ++x) {
      const Point twin = across ? Point{width() - 1 - x, y} : Point{x, height() - 1 - y};
      pixels_.row(twin.y)[twin.x] = pixels_.row(y)[x];
      if (!sunlit_) continue;
      Facet& facet = facets_.at(twin.x, twin.y) = facets_.at(x, y);
      (across ? facet.out_x : facet.out_y) *= -1;
    }
  }
  return *this;
}

Canvas& Canvas::recolor(Ink from, Ink to) {
  for (std::uint8_t& index : pixels_.pixels()) {
    if (index == index_of(from)) index = index_of(over(from, to));
  }
  for (Facet& facet : facets_.pixels()) {
    for (Ink* shade : {&facet.plain, &facet.light, &facet.dark}) {
      if (*shade == from) *shade = over(from, to);
    }
  }
  return *this;
}

}  // namespace kiln
