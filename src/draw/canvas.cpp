#include "spritekiln/canvas.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/run_then.h"
#include "draw/inks.h"

namespace kiln {
namespace {

template <class Pixel>
Grid<Pixel> turned(const Grid<Pixel>& source, Turn turn) {
  const int quarters = turn.quarters & 3;
  const int w = source.width();
  const int h = source.height();
  Grid<Pixel> result(quarters % 2 == 0 ? Size{w, h} : Size{h, w});
  for (int y = 0; y < h; ++y) {
    const Pixel* row = source.row(turn.flip_y ? h - 1 - y : y);
    for (int x = 0; x < w; ++x) {
      const Point places[] = {{x, y}, {h - 1 - y, x}, {w - 1 - x, h - 1 - y}, {y, w - 1 - x}};
      result.at(places[quarters].x, places[quarters].y) = row[turn.flip_x ? w - 1 - x : x];
    }
  }
  return result;
}

Facet turned(Facet facet, Turn turn) {
  Point out{turn.flip_x ? -facet.out_x : facet.out_x, turn.flip_y ? -facet.out_y : facet.out_y};
  for (int left = turn.quarters & 3; left > 0; --left) out = {-out.y, out.x};
  facet.out_x = static_cast<std::int8_t>(out.x);
  facet.out_y = static_cast<std::int8_t>(out.y);
  return facet;
}

}  // namespace

Canvas::Canvas(Size size, std::span<const Rgba> own_colors, bool sunlit)
    : pixels_(size), shades_{}, sunlit_(sunlit), facets_(sunlit ? size : Size{}) {
  assert(own_colors.size() <= max_own_colors);
  for (int index = 0; index < index_of(own_ink(own_colors.size())); ++index) {
    shades_.lighter[index] = lighter_than(static_cast<Ink>(index), own_colors);
    shades_.darker[index] = darker_than(static_cast<Ink>(index), own_colors);
  }
}

Canvas::Canvas(Size size, const Canvas& like)
    : pixels_(size), shades_(like.shades_), sunlit_(like.sunlit_), facets_(sunlit_ ? size : Size{}) {}

Ink Canvas::get(int x, int y) const {
  return pixels_.bounds().contains(x, y) ? static_cast<Ink>(pixels_.at(x, y)) : Ink::clear;
}

void Canvas::put_on_facet(const std::uint8_t& index, Ink ink) {
  Facet& facet = facets_.pixels()[&index - pixels_.row(0)];
  for (Ink* shade : {&facet.plain, &facet.light, &facet.dark}) *shade = over(*shade, ink);
  if (!is_solid(index_of(facet.plain))) facet = {facet.plain, facet.plain, facet.plain};
}

void Canvas::span(std::int64_t y, std::int64_t left, std::int64_t right, Ink ink) {
  left = std::max<std::int64_t>(left, 0);
  right = std::min<std::int64_t>(right, width());
  if (y < 0 || y >= height() || left >= right) return;
  const std::span<std::uint8_t> run(pixels_.row(static_cast<int>(y)) + left, right - left);
  if (sunlit_ || ink == Ink::shadow || ink >= Ink::lighter) {
    for (std::uint8_t& index : run) put(index, ink);
  } else {
    std::ranges::fill(run, index_of(ink));
  }
}

Canvas& Canvas::fill(Ink ink) { return rect(pixels_.bounds(), ink); }

Canvas& Canvas::pixel(int x, int y, Ink ink) {
  if (pixels_.bounds().contains(x, y)) put(pixels_.at(x, y), ink);
  return *this;
}

Canvas& Canvas::stamp(const Canvas& source, Point at, Turn turn) {
  const bool needs_copy = &source == this || turn.flip_x || turn.flip_y || (turn.quarters & 3) != 0;
  const auto copy = needs_copy ? turned(source.pixels_, turn) : Grid<std::uint8_t>{};
  const Grid<std::uint8_t>& top = needs_copy ? copy : source.pixels_;
  const auto facets = sunlit_ ? turned(source.facets_, turn) : Grid<Facet>{};
  if (at.x >= width() || at.y >= height()) return *this;
  const Rect area = at.x <= -top.width() || at.y <= -top.height()
                        ? Rect{}
                        : intersect(top.bounds().moved(at.x, at.y), pixels_.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint8_t* from = top.row(y - at.y) + (area.x - at.x);
    std::uint8_t* to = pixels_.row(y) + area.x;
    for (int x = 0; x < area.w; ++x) {
      if (from[x] != index_of(Ink::clear)) put(to[x], static_cast<Ink>(from[x]));
    }
    for (int x = 0; !facets.empty() && x < area.w; ++x) {
      if (!is_solid(from[x])) continue;
      Facet& facet = facets_.at(area.x + x, y) = turned(facets.at(area.x - at.x + x, y - at.y), turn);
      facet.piece += pieces_;
    }
  }
  pieces_ += source.pieces_;
  return *this;
}

Canvas& Canvas::layer(const std::function<void()>& draw) {
  Canvas other(pixels_.size(), *this);
  std::swap(*this, other);
  run_then(draw, [&] {
    std::swap(*this, other);
    stamp(other);
  });
  return *this;
}

Canvas& Canvas::inside(const std::function<void()>& draw) {
  const Grid<std::uint8_t> before = pixels_;
  const Grid<Facet> facets_before = facets_;
  run_then(draw, [&] {
    for (std::size_t at = 0; at < facets_.pixels().size(); ++at) {
      if (!is_solid(before.pixels()[at])) facets_.pixels()[at] = facets_before.pixels()[at];
    }
    std::ranges::transform(before.pixels(), pixels_.pixels(), pixels_.pixels().begin(),
                           [](std::uint8_t was, std::uint8_t now) { return is_solid(was) ? now : was; });
  });
  return *this;
}

}  // namespace kiln
