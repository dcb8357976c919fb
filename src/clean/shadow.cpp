// A painted ground shadow: a flat, darker shade of the background that lies wide under the drawing.
#include "clean/matte.h"

namespace kiln::cleaning {
namespace {

// The shadow lies in this lowest share of the drawing.
constexpr int zone_percent = 30;
// It keeps this much of the background's light. Darker is an outline, and lighter is noise.
constexpr int darkest_percent = 30;
constexpr int lightest_percent = 94;
// Painters warm or cool a shadow, so its channels may dim by this much more or less than each other.
constexpr int tint_percent = 30;
// It spans this share of the drawing's width.
constexpr int least_width_percent = 40;
constexpr int same_shadow_shade = 14;
// It has no outline, where this much of the figure above it has one.
constexpr int mostly_outlined_percent = 80;

bool is_dimmed(Rgba color, Rgba behind) {
  constexpr int too_dark_to_judge = 48;
  const int light = luma(color) * 100 / std::max(1, luma(behind));
  if (light < darkest_percent || light > lightest_percent) return false;
  int least = 1000;
  int most = 0;
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
    if (color.*channel > behind.*channel + same_shadow_shade) return false;
    if (behind.*channel < too_dark_to_judge) continue;
    least = std::min(least, color.*channel * 100 / behind.*channel);
    most = std::max(most, color.*channel * 100 / behind.*channel);
  }
  return most - least <= tint_percent;
}

/// The first pixel inward from a rim pixel that the blur of the edge no longer reaches.
Point step_inside(const Matte& matte, Point at) {
  const int depth = matte.background.noise > 0 ? 3 : 0;
  for (const Point way : four_ways) {
    if (matte.labels.at(at.x - way.x, at.y - way.y) != art) return {at.x + way.x * depth, at.y + way.y * depth};
  }
  return at;
}

/// Whether the drawing above the zone is ringed by something much darker than `shade`.
bool is_outlined(const Matte& matte, const std::vector<Point>& rim, int zone_top, Rgba shade) {
  constexpr int darker_percent = 75;
  int seen = 0;
  int dark = 0;
  for (const Point at : rim) {
    if (at.y >= zone_top) break;
    const Point inside = step_inside(matte, at);
    const Rgba half_way = matte.pixels.at((at.x + inside.x) / 2, (at.y + inside.y) / 2);
    const int darkest = std::min(luma(half_way), luma(matte.pixels.at(inside.x, inside.y)));
    ++seen;
    dark += darkest * 100 < luma(shade) * darker_percent ? 1 : 0;
  }
  return dark * 100 > seen * mostly_outlined_percent;
}

/// Whether `shade` is missing from the drawing above the zone, so that it is not the figure's own paint.
bool is_foreign(const Matte& matte, int zone_top, Rgba shade) {
  int seen = 0;
  int alike = 0;
  const int step = 1 + matte.box.h / 128;
  for (int y = 0; y < zone_top; y += step) {
    for (int x = 0; x < matte.box.w; x += step) {
      if (matte.labels.at(x, y) != art) continue;
      ++seen;
      alike += channel_distance(matte.pixels.at(x, y), shade) <= same_shadow_shade ? 1 : 0;
    }
  }
  return alike * 100 < seen * 2;
}

/// The flat patches of `shade` in the zone: those with a seed in them, or all if there are no seeds.
Shape flat_patches(const Matte& matte, Rect zone, Rgba shade, const std::vector<Point>& seeds) {
  Mask like(matte.box.size());
  for (int y = zone.y; y < zone.bottom(); ++y) {
    for (int x = zone.x; x < zone.right(); ++x) {
      like.at(x, y) =
          matte.labels.at(x, y) == art && channel_distance(matte.pixels.at(x, y), shade) <= same_shadow_shade ? 1 : 0;
    }
  }
  std::vector<Shape> patches = find_shapes(like, 1, 1, Touch::sides);
  for (const Point seed : seeds) like.at(seed.x, seed.y) *= 2;
  Shape all;
  const int thinnest = matte.background.noise > 0 ? 3 : 1;
  for (const Shape& patch : patches) {
    bool seeded = seeds.empty();
    patch.each_pixel([&](int x, int y) { seeded |= like.at(x, y) > 1; });
    if (seeded && patch.area >= thinnest * std::max(patch.box.w, patch.box.h)) all.absorb(patch);
  }
  return all;
}

/// A shadow reaches out from under the figure, where the foot of a wall has the wall on top of it all along.
bool reaches_out(const Matte& matte, const Shape& shadow) {
  constexpr int open_percent = 8;
  const int blur = matte.background.noise > 0 ? Matte::margin : 1;
  const int wall = luma(matte.pixels.at(shadow.runs.front().x0, shadow.runs.front().y)) * 3 / 4;
  std::vector<int> tops(shadow.box.w, shadow.box.bottom());
  shadow.each_pixel([&](int x, int y) { tops[x - shadow.box.x] = std::min(tops[x - shadow.box.x], y); });
  int open = 0;
  for (int x = shadow.box.x; x < shadow.box.right(); ++x) {
    const int top = tops[x - shadow.box.x];
    if (top == shadow.box.bottom()) continue;
    int y = top - 1;
    const auto is_blur = [&] {
      return matte.distance.at(x, y) > matte.background.tolerance && luma(matte.pixels.at(x, y)) > wall;
    };
    while (y > top - blur && is_blur()) --y;
    open += matte.distance.at(x, y) <= matte.background.tolerance ? 1 : 0;
  }
  return open * 100 >= shadow.box.w * open_percent;
}

/// Turns the shadow, and the blur between it and the background, into black that dims as much.
void soften(Matte& matte, const Shape& shadow, Rgba shade, Shadow mode) {
  constexpr int blur = 4;
  constexpr int faintest_shadow = 48;
  std::vector<Point> front;
  shadow.each_pixel([&](int x, int y) { front.push_back({x, y}); });
  for (const Point at : front) matte.labels.at(at.x, at.y) = translucent;
  std::size_t done = 0;
  for (int round = 0; round < blur; ++round) {
    for (const std::size_t end = front.size(); done < end; ++done) {
      for (const Point way : four_ways) {
        const Point to{front[done].x + way.x, front[done].y + way.y};
        if (matte.labels.at(to.x, to.y) != art) continue;
        if (distance_from_mixes(matte.pixels.at(to.x, to.y), matte.behind(to.x, to.y), shade) > 2 * same_shadow_shade)
          continue;
        matte.labels.at(to.x, to.y) = translucent;
        front.push_back(to);
      }
    }
  }
  for (const Point at : front) {
    const Rgba behind = matte.behind(at.x, at.y);
    const int full = std::max(faintest_shadow, 255 - 255 * luma(shade) / std::max(1, luma(behind)));
    const int share = share_of(matte.pixels.at(at.x, at.y), behind, shade);
    const int alpha = mode == Shadow::remove ? 0 : share > whole * 3 / 4 ? full : full * share / whole;
    matte.pixels.at(at.x, at.y) = {0, 0, 0, clamp_byte(alpha)};
    matte.distance.at(at.x, at.y) = 0;
  }
}

}  // namespace

bool lift_shadow(Matte& matte, Shadow mode) {
  const Rect inner = matte.inner();
  const int zone_height = inner.h * zone_percent / 100;
  const Rect zone{inner.x, inner.bottom() - zone_height, inner.w, zone_height};
  const std::vector<Point> rim = matte.rim();
  std::vector<Point> seeds;
  std::vector<Rgba> colors;
  for (const Point at : rim) {
    const Point inside = step_inside(matte, at);
    if (!zone.contains(inside.x, inside.y) || matte.labels.at(inside.x, inside.y) != art) continue;
    if (!is_dimmed(matte.pixels.at(inside.x, inside.y), matte.behind(inside.x, inside.y))) continue;
    seeds.push_back(inside);
    colors.push_back(matte.pixels.at(inside.x, inside.y));
  }
  if (std::ssize(seeds) * 100 < inner.w * least_width_percent) return false;
  const Rgba shade = median_color(colors);
  const Shape shadow = flat_patches(matte, zone, shade, seeds);

  const bool wide = shadow.box.w * 100 >= inner.w * least_width_percent && shadow.box.w >= 2 * shadow.box.h;
  const bool lowest = (inner.bottom() - shadow.box.bottom()) * 25 <= inner.h;
  if (!wide || !lowest || !reaches_out(matte, shadow)) return false;
  // Grey under a figure on grey may be its own stone base, so only the missing outline tells.
  constexpr int tinted_chroma = 24;
  const bool own_paint = chroma_of(shade) < tinted_chroma || !is_foreign(matte, zone.y, shade);
  if (own_paint && !is_outlined(matte, rim, zone.y, shade)) return false;
  // On a key, no paint has the shade, so the scraps of it between the feet are shadow too.
  const bool scraps = !own_paint && matte.background.keyed();
  if (mode != Shadow::keep) soften(matte, scraps ? flat_patches(matte, shadow.box, shade, {}) : shadow, shade, mode);
  return true;
}

}  // namespace kiln::cleaning
