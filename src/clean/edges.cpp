// Solves seen = alpha × art + (1 − alpha) × background, only as far in as the edge's blur reaches.
#include "clean/matte.h"

namespace kiln::cleaning {
namespace {

constexpr int band_depth = 3;
// The blur of an edge climbs by at least this share at each pixel; the art's own shading does not.
constexpr int climb_percent = 10;
// Coverage within this of none or all is noise.
constexpr int faint_alpha = 24;

/// The art pixels within `band_depth` of the rim, outermost first.
std::vector<Point> edge_band(Matte& matte) {
  std::vector<Point> band = matte.rim();
  for (const Point at : band) matte.labels.at(at.x, at.y) = pending;
  std::size_t done = 0;
  for (int depth = 1; depth < band_depth; ++depth) {
    for (const std::size_t end = band.size(); done < end; ++done) {
      for (const Point way : four_ways) {
        const Point to{band[done].x + way.x, band[done].y + way.y};
        if (matte.labels.at(to.x, to.y) != art) continue;
        matte.labels.at(to.x, to.y) = pending;
        band.push_back(to);
      }
    }
  }
  return band;
}

/// Follows the blur uphill to the first pixel that is wholly art.
Point climb_inwards(const Matte& matte, Point at) {
  for (int step = 0; step < band_depth; ++step) {
    Point best = at;
    int highest = matte.distance.at(at.x, at.y) * (100 + climb_percent) / 100 + matte.background.noise;
    for (const Point way : four_ways) {
      const int there = matte.distance.at(at.x + way.x, at.y + way.y);
      if (there > highest) std::tie(highest, best) = std::pair{there, Point{at.x + way.x, at.y + way.y}};
    }
    if (best == at) break;
    at = best;
  }
  return at;
}

/// Whether the pixel is ringing: a faint ripple, near the background, beside something far stronger.
bool is_ripple(const Matte& matte, Point at) {
  const int own = matte.distance.at(at.x, at.y);
  if (own > 2 * matte.background.tolerance) return false;
  return std::ranges::any_of(eight_ways, [&](Point way) {
    return matte.distance.at(at.x + band_depth * way.x, at.y + band_depth * way.y) > 4 * own;
  });
}

/// Lossy codecs smear a key's hue further than its brightness, so an outline comes out tinted though opaque.
Rgba despill(const Matte& matte, const KeyLean& lean, Point at, Rgba color) {
  const int own = lean.of(color);
  if (own <= 0) return color;
  int inside = own;
  for (const Point way : eight_ways) {
    const Point to{at.x + band_depth * way.x, at.y + band_depth * way.y};
    const int label = matte.labels.at(to.x, to.y);
    if (label == art || label == pending) inside = std::min(inside, lean.of(matte.pixels.at(to.x, to.y)));
  }
  return lean.lessen(color, own - std::max(0, inside));
}

Rgba solve(const Matte& matte, const KeyLean& lean, Point at) {
  const Rgba seen = matte.pixels.at(at.x, at.y);
  const Point source = climb_inwards(matte, at);
  if (source == at && is_ripple(matte, at)) return {};
  Rgba color = seen;
  if (source != at) {
    const Rgba ink = matte.pixels.at(source.x, source.y);
    const Rgba behind = matte.behind(at.x, at.y);
    const int alpha = std::min(255, share_of(seen, behind, ink));
    const int miss = channel_distance(seen, mix(behind, ink, alpha));
    // Otherwise it is paint of its own beside a stronger colour, and no mixture.
    if (miss <= matte.background.tolerance + matte.distance.at(source.x, source.y) / 5) {
      if (alpha <= faint_alpha) return {};
      color = {ink.r, ink.g, ink.b, clamp_byte(alpha >= 255 - faint_alpha ? 255 : alpha)};
    }
  }
  return matte.background.keyed() ? despill(matte, lean, at, color) : color;
}

}  // namespace

void sweep_crumbs(Matte& matte) {
  constexpr int crumb_ratio = 2000;
  // A crumb in a veil is a denser bit of it, so it may be much further from the background than noise is.
  constexpr int densest_in_veil = 80;
  for (const Shape& island : find_shapes(matte.labels, art, art, Touch::corners)) {
    if (island.area * crumb_ratio > matte.box.size().area()) continue;
    int strength = 0;
    Rgba veil;
    island.each_pixel([&](int x, int y) {
      strength = std::max<int>(strength, matte.distance.at(x, y));
      for (const Point way : four_ways) {
        const Rgba beside = matte.pixels.at(x + way.x, y + way.y);
        if (matte.labels.at(x + way.x, y + way.y) == translucent && beside.a > veil.a) veil = beside;
      }
    });
    if (strength > (veil.a > 0 ? densest_in_veil : 3 * matte.background.tolerance)) continue;
    island.each_pixel([&](int x, int y) { matte.pixels.at(x, y) = veil; });
    paint(matte.labels, island, translucent);
  }
}

void unmix_edges(Matte& matte) {
  const KeyLean lean(matte.background.colors.front());
  const std::vector<Point> band = edge_band(matte);
  std::vector<Rgba> solved;
  solved.reserve(band.size());
  for (const Point at : band) solved.push_back(solve(matte, lean, at));
  for (std::size_t index = 0; index < band.size(); ++index) {
    matte.pixels.at(band[index].x, band[index].y) = solved[index];
    matte.labels.at(band[index].x, band[index].y) = art;
  }
}

}  // namespace kiln::cleaning
