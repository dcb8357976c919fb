#include "clean/pocket_evidence.h"

#include "transform/team_paint.h"

namespace kiln::cleaning {
namespace {

// Colours within this are the same ink.
constexpr int like_outline = 48;

/// Walks into the art until the blur of the edge ends.
Point beyond_blur(const Matte& matte, Point from, Point way) {
  constexpr int widest_blur = 10;
  constexpr int ringing = 20;
  Point at{from.x + way.x, from.y + way.y};
  if (matte.background.noise == 0) return at;
  const auto height = [&](int steps) { return matte.distance.at(at.x + steps * way.x, at.y + steps * way.y); };
  for (int step = 1; step < widest_blur && height(0) > 0; ++step) {
    const bool ripple = height(0) < matte.background.tolerance + ringing && step < widest_blur * 2 / 3;
    if (height(1) == 0 || (!ripple && height(1) * 10 <= height(0) * 11)) break;
    at = {at.x + way.x, at.y + way.y};
  }
  return at;
}

bool is_crowded(const Matte& matte) {
  constexpr int near_miss = 20;
  constexpr int crowded_per_mille = 6;
  const int tolerance = matte.background.tolerance;
  const Rect area = matte.inner();
  const int step = 1 + std::max(area.w, area.h) / 200;
  int inked = 0;
  int near = 0;
  for (int y = area.y; y < area.bottom(); y += step) {
    for (int x = area.x; x < area.right(); x += step) {
      const int distance = matte.distance.at(x, y);
      inked += distance > tolerance ? 1 : 0;
      if (distance <= tolerance || distance > tolerance + near_miss) continue;
      // The blur along every edge passes through these distances too, but is not flat.
      const auto flat = [&](Point way) {
        return channel_distance(matte.pixels.at(x + way.x, y + way.y), matte.pixels.at(x, y)) <= tolerance;
      };
      const auto open = [&](Point way) { return matte.distance.at(x + 2 * way.x, y + 2 * way.y) <= tolerance; };
      near += std::ranges::all_of(four_ways, flat) && std::ranges::none_of(four_ways, open) ? 1 : 0;
    }
  }
  return near * 1000 > inked * crowded_per_mille;
}

/// Whether a walk from the pocket's edge reaches the outside over nothing but a short stretch of outline.
bool crosses_only_outline(const Matte& matte, Point from, Point way, Rgba outline) {
  constexpr int same_ink = 40;
  const int longest = std::max(3, std::max(matte.box.w, matte.box.h) / 9);
  bool inked = false;
  int faded = 0;
  for (int step = 1; step <= longest; ++step) {
    const Point at{from.x + way.x * step, from.y + way.y * step};
    if (matte.labels.at(at.x, at.y) != art) return true;
    const Rgba color = matte.pixels.at(at.x, at.y);
    if (distance_from_mixes(color, outline, matte.behind(at.x, at.y)) > same_ink) return false;
    const bool ink = channel_distance(color, outline) <= same_ink;
    faded += inked && !ink ? 1 : 0;
    inked |= ink;
    if (faded > 4) return false;
  }
  return false;
}

void examine_middle(const Matte& matte, const Shape& pocket, Evidence& evidence) {
  constexpr int blur = 2;
  const int tolerance = matte.background.tolerance;
  ColorSum seen[2];
  ColorSum expected[2];
  const Palette& shades = matte.background.colors;
  const int step = 1 + static_cast<int>(pocket.area / 2048);
  for (const Run& run : pocket.runs) {
    for (int x = run.x0 + run.y % step; x < run.x1; x += step) {
      const bool deep = x >= run.x0 + blur && x < run.x1 - blur && matte.distance.at(x, run.y - blur) <= tolerance &&
                        matte.distance.at(x, run.y + blur) <= tolerance;
      const Rgba color = matte.pixels.at(x, run.y);
      seen[deep ? 1 : 0].add(color);
      expected[deep ? 1 : 0].add(matte.behind(x, run.y));
      const int darkness = share_of(color, shades.front(), shades.back());
      evidence.light_squares += darkness < whole / 5 ? 1 : 0;
      evidence.dark_squares += darkness > whole * 4 / 5 ? 1 : 0;
    }
  }
  evidence.broad = seen[1].count >= 9;
  const int part = evidence.broad ? 1 : 0;
  evidence.color = seen[part].mean();
  evidence.bias = channel_distance(evidence.color, expected[part].mean());
  const int count = std::max(1, static_cast<int>(seen[0].count + seen[1].count));
  evidence.light_squares = evidence.light_squares * 100 / count;
  evidence.dark_squares = evidence.dark_squares * 100 / count;
}

void examine_rim(const Matte& matte, const Shape& pocket, Rgba outline, Evidence& evidence) {
  const int tolerance = matte.background.tolerance;
  const bool walls_matter = !matte.background.keyed() && !is_glint(matte, pocket);
  int count = 0;
  const auto look = [&](Point from, Point way) {
    const Point next{from.x + way.x, from.y + way.y};
    if (matte.distance.at(next.x, next.y) <= tolerance) return;
    // A single pixel of noise inside the pocket is no wall.
    const int beyond = matte.distance.at(next.x + way.x, next.y + way.y);
    if (matte.distance.at(next.x, next.y) <= 2 * tolerance && beyond > 0 && beyond <= tolerance && evidence.broad)
      return;
    const Point wall = beyond_blur(matte, from, way);
    const Rgba color = matte.pixels.at(wall.x, wall.y);
    ++count;
    evidence.edgeless += channel_distance(color, evidence.color) <= tolerance + loose_match ? 1 : 0;
    evidence.team_rim += is_team_paint(color) ? 1 : 0;
    evidence.lined +=
        distance_from_mixes(color, outline, mix(outline, evidence.color, whole / 4)) <= like_outline ? 1 : 0;
    evidence.thin_walled += walls_matter && crosses_only_outline(matte, from, way, outline) ? 1 : 0;
  };
  const int step = 1 + std::max(pocket.box.w, pocket.box.h) / 32;
  for (const Run& run : pocket.runs) {
    if ((run.y - pocket.box.y) % step == 0) {
      look({run.x0, run.y}, {-1, 0});
      look({run.x1 - 1, run.y}, {1, 0});
    }
    for (int x = run.x1 - 1 - (run.x1 - 1 - pocket.box.x) % step; x >= run.x0; x -= step) {
      look({x, run.y}, {0, -1});
      look({x, run.y}, {0, 1});
    }
  }
  for (int* share : {&evidence.edgeless, &evidence.team_rim, &evidence.lined, &evidence.thin_walled}) {
    *share = *share * 100 / std::max(1, count);
  }
}

}  // namespace

bool is_glint(const Matte& matte, const Shape& pocket) {
  constexpr int glint_ratio = 300;
  return pocket.area * glint_ratio < matte.inner().size().area();
}

Style style_of(const Matte& matte) {
  constexpr int inked_percent = 60;
  std::vector<Rgba> colors;
  const std::vector<Point> rim = matte.rim();
  for (std::size_t at = 0; at < rim.size(); at += 1 + rim.size() / 256) {
    for (const Point way : four_ways) {
      const Point outside{rim[at].x - way.x, rim[at].y - way.y};
      if (matte.labels.at(outside.x, outside.y) == art) continue;
      const Point inside = beyond_blur(matte, outside, way);
      colors.push_back(matte.pixels.at(inside.x, inside.y));
    }
  }
  Style style{.outline = median_color(colors), .crowded = !matte.background.keyed() && is_crowded(matte)};
  const auto inked =
      std::ranges::count_if(colors, [&](Rgba color) { return channel_distance(color, style.outline) <= like_outline; });
  style.outlined = inked * 100 >= std::ssize(colors) * inked_percent;
  return style;
}

Evidence examine(const Matte& matte, const Shape& pocket, const Style& style) {
  Evidence evidence;
  examine_middle(matte, pocket, evidence);
  examine_rim(matte, pocket, style.outline, evidence);
  return evidence;
}

}  // namespace kiln::cleaning
