// Enclosed patches of the background's colour: a gap between the legs, or the white of an eye?
#include "clean/matte.h"
#include "transform/team_paint.h"

namespace kiln::cleaning {
namespace {

// The mean of a broad patch of true background is this near the model.
constexpr int exact_match = 3;
// White and black are in most palettes, so matching a backdrop of either proves little.
constexpr int white_luma = 243;
constexpr int black_luma = 12;

// A model paints an enclosed gap up to this far from the open background.
constexpr int loose_match = 6;
// Colours within this are the same ink.
constexpr int like_outline = 48;
// A gap in outlined art has the outline round this much of it.
constexpr int lined_percent = 70;

struct Evidence {
  Rgba color;
  int bias = 0;           // how far its middle is from the background
  bool broad = false;     // its middle is clear of the blur of its edges
  int edgeless = 0;       // per cent of its rim that goes on in its own colour
  int team_rim = 0;       // per cent of its rim that is team paint
  int thin_walled = 0;    // per cent of its rim with nothing but an outline between it and the outside
  int lined = 0;          // per cent of its rim in the silhouette's own edge colour
  int light_squares = 0;  // per cent of it in a checker's light shade
  int dark_squares = 0;
};

/// What the drawing as a whole says about its pockets.
struct Style {
  Rgba outline;           // the colour just inside the silhouette
  bool outlined = false;  // and most of the silhouette has it
  bool lattice = false;   // a checker plainly shows through it in many places
  bool crowded = false;   // its own paint comes near the background's colour, so a match may be chance
};

bool is_glint(const Matte& matte, const Shape& pocket) {
  constexpr int glint_ratio = 300;
  return pocket.area * glint_ratio < matte.inner().size().area();
}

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

Style style_of(const Matte& matte) {
  constexpr int outlined_percent = 60;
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
  style.outlined = inked * 100 >= std::ssize(colors) * outlined_percent;
  return style;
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

enum class Verdict : std::uint8_t { background, art, probably_art };

Verdict judge_on_key(const Evidence& evidence, const Style& style, const Background& background) {
  // Team paint lies among its other shades, or is a purer magenta than the key ever comes out.
  constexpr int team_rim_percent = 40;
  if (evidence.team_rim >= team_rim_percent) return Verdict::art;
  // Noise dips into the tolerance here and there in paint that is just outside it.
  constexpr int dip_percent = 50;
  if (!evidence.broad && evidence.edgeless >= dip_percent) return Verdict::art;
  // Where the two are the very same colour, only this is left: a gap has the outline all the way round it.
  constexpr int all_round_percent = 90;
  const bool pure = channel_distance(evidence.color, team_magenta[1]) <= 1;
  if (pure && style.outlined && evidence.lined < all_round_percent) return Verdict::art;
  const KeyLean lean(background.colors.front());
  const bool purer = lean.of(evidence.color) > lean.of(background.colors.front());
  const int limit = is_team_paint(evidence.color) && purer ? exact_match : 4 * exact_match + background.noise;
  return evidence.broad && evidence.bias > limit ? Verdict::art : Verdict::background;
}

bool shows_checker(const Shape& pocket, const Evidence& evidence, const Background& background) {
  constexpr int each_shade_percent = 15;
  constexpr int pure_percent = 50;
  return background.kind == BackgroundKind::checker && evidence.broad && evidence.bias <= loose_match &&
         std::min(evidence.light_squares, evidence.dark_squares) >= each_shade_percent &&
         evidence.light_squares + evidence.dark_squares >= pure_percent &&
         std::max(pocket.box.w, pocket.box.h) * 3 >= background.square * 2;
}

/// Whether a pocket on a checker is of neither shade, or is of one where it should have crossed into the other.
bool breaks_checker(const Shape& pocket, const Evidence& evidence, const Background& background) {
  if (background.kind != BackgroundKind::checker) return false;
  const int longer = std::max(evidence.light_squares, evidence.dark_squares);
  return std::max(pocket.box.w, pocket.box.h) > background.square * 3 / 2 || (evidence.broad && longer < 40);
}

Verdict judge(const Matte& matte, const Style& style, const Shape& pocket, const Evidence& evidence, double pitch) {
  constexpr int edgeless_percent = 25;

  constexpr int thin_walled_percent = 30;

  constexpr int window_ratio = 14;
  const Background& background = matte.background;
  if (background.keyed()) return judge_on_key(evidence, style, background);
  // A blur or a gradient in the art passes through the background's colour along a thread.
  const int length = std::max(pocket.box.w, pocket.box.h);
  const bool thread = pocket.area < std::max(4.0, pitch * pitch / 5) || pocket.area * 2 < length * 3;
  if (background.noise > 0 && thread) return Verdict::art;
  if (evidence.broad && evidence.bias > loose_match) return Verdict::art;
  const bool half_lined = !style.outlined || evidence.lined * 2 >= lined_percent;
  // Where the art has the checker's greys, a stripe of it may match for a square or two.
  const bool fat = !style.crowded || pocket.area * 4 >= std::int64_t{length} * background.square;
  const bool walled = evidence.edgeless < edgeless_percent / 2 && pocket.area >= 3 * length;
  if (style.lattice && walled && evidence.bias <= loose_match) return Verdict::background;
  if (shows_checker(pocket, evidence, background) && fat && (half_lined || evidence.bias <= 1))
    return Verdict::background;
  if (breaks_checker(pocket, evidence, background)) return Verdict::art;

  const bool exact = evidence.broad && evidence.bias < exact_match;
  const bool glint = is_glint(matte, pocket);
  const int light = luma(evidence.color);
  const bool rare = light > black_luma && light < white_luma;
  const bool window = pocket.area * window_ratio > matte.inner().size().area();
  if (rare && exact && window && evidence.thin_walled < thin_walled_percent) return Verdict::background;
  if (evidence.edgeless >= edgeless_percent && (style.outlined || !exact || glint)) return Verdict::art;
  if (rare && !style.crowded && (exact || (half_lined && !evidence.broad))) return Verdict::background;
  if (rare && exact && half_lined && evidence.bias <= 1 && !glint) return Verdict::background;

  // The colour alone proves little. A glint is tiny, a highlight has no outline round it, and a pale body has
  // nothing but an outline round it.
  const int needed = rare && !style.crowded ? lined_percent * 2 / 3 : lined_percent;
  if (!rare && evidence.broad && !exact) return Verdict::art;
  if (glint || (evidence.lined < needed && (style.outlined || !exact))) return Verdict::art;
  return evidence.thin_walled >= thin_walled_percent ? Verdict::probably_art : Verdict::background;
}

}  // namespace

Pockets clear_pockets(Matte& matte, double pitch, std::optional<bool> remove) {
  constexpr int lattice_pockets = 10;
  Pockets pockets;
  if (remove == false) return pockets;
  const std::vector<Shape> patches = find_shapes(matte.distance, 1, matte.background.tolerance, Touch::sides);
  if (patches.empty()) return pockets;
  Style style = style_of(matte);
  std::vector<Evidence> evidence(patches.size());
  int checkered = 0;
  for (std::size_t at = 0; at < patches.size(); ++at) {
    examine_middle(matte, patches[at], evidence[at]);
    examine_rim(matte, patches[at], style.outline, evidence[at]);
    const Evidence& seen = evidence[at];
    const bool walled_gap = seen.broad && seen.bias <= exact_match && seen.lined >= lined_percent &&
                            !breaks_checker(patches[at], seen, matte.background);
    checkered += walled_gap || shows_checker(patches[at], seen, matte.background) ? 1 : 0;
  }
  style.lattice = checkered >= lattice_pockets && matte.background.kind == BackgroundKind::checker &&
                  matte.background.row_sign.empty();

  for (std::size_t at = 0; at < patches.size(); ++at) {
    const Shape& patch = patches[at];
    // What a lifted shadow closed off was open all along.
    const bool open = std::ranges::any_of(
        patch.runs, [&](const Run& run) { return matte.labels.at(run.x0, run.y + 1) == translucent; });
    const Verdict verdict = remove || open ? Verdict::background : judge(matte, style, patch, evidence[at], pitch);
    pockets.doubtful += verdict == Verdict::probably_art || (style.lattice && style.crowded) ? 1 : 0;
    if (verdict != Verdict::background) continue;
    paint(matte.labels, patch, clear);
    paint(matte.distance, patch, 0);
    ++pockets.removed;
  }
  return pockets;
}

}  // namespace kiln::cleaning
