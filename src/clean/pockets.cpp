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

struct Evidence {
  int bias = 0;          // how far its middle is from the background
  bool broad = false;    // its middle is clear of the blur of its edges
  int edgeless = 0;      // per cent of its rim that goes on in its own colour
  int team_rim = 0;      // per cent of its rim that is team paint
  int thin_walled = 0;   // per cent of its rim with nothing but an outline between it and the outside
  int lined = 0;         // per cent of its rim in the silhouette's own edge colour
  int dark_squares = 0;  // per cent of it in the darker of a checker's shades
  Rgba color;
};

/// The colour just inside the silhouette, which is the outline's where the art has one.
Rgba edge_color(const Matte& matte) {
  std::vector<Rgba> colors;
  const std::vector<Point> rim = matte.rim();
  for (std::size_t at = 0; at < rim.size(); at += 1 + rim.size() / 256) {
    Point strongest = rim[at];
    for (const Point way : four_ways) {
      const Point to{rim[at].x + 2 * way.x, rim[at].y + 2 * way.y};
      if (matte.distance.at(to.x, to.y) > matte.distance.at(strongest.x, strongest.y)) strongest = to;
    }
    colors.push_back(matte.pixels.at(strongest.x, strongest.y));
  }
  return median_color(colors);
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
  int dark = 0;
  const int step = 1 + static_cast<int>(pocket.area / 2048);
  for (const Run& run : pocket.runs) {
    for (int x = run.x0 + run.y % step; x < run.x1; x += step) {
      const bool deep = x >= run.x0 + blur && x < run.x1 - blur && matte.distance.at(x, run.y - blur) <= tolerance &&
                        matte.distance.at(x, run.y + blur) <= tolerance;
      const Rgba color = matte.pixels.at(x, run.y);
      seen[deep ? 1 : 0].add(color);
      expected[deep ? 1 : 0].add(matte.behind(x, run.y));
      const Palette& shades = matte.background.colors;
      dark += share_of(color, shades.front(), shades.back()) > whole / 2 ? 1 : 0;
    }
  }
  evidence.broad = seen[1].count >= 9;
  const int part = evidence.broad ? 1 : 0;
  evidence.color = seen[part].mean();
  evidence.bias = channel_distance(evidence.color, expected[part].mean());
  evidence.dark_squares = static_cast<int>(dark * 100 / std::max<std::int64_t>(1, seen[0].count + seen[1].count));
}

void examine_rim(const Matte& matte, const Shape& pocket, Rgba outline, Evidence& evidence) {
  constexpr int like_outline = 48;
  const int tolerance = matte.background.tolerance;
  const int depth = matte.background.noise > 0 || matte.box.h > 128 ? 3 : 1;
  int count = 0;
  const auto look = [&](Point from, Point way) {
    const Point next{from.x + way.x, from.y + way.y};
    if (matte.distance.at(next.x, next.y) <= tolerance) return;
    const Rgba color = matte.pixels.at(from.x + way.x * depth, from.y + way.y * depth);
    const Rgba nearer = matte.pixels.at(from.x + way.x * (depth + 1) / 2, from.y + way.y * (depth + 1) / 2);
    const int change = std::max(channel_distance(color, evidence.color), channel_distance(nearer, evidence.color));
    ++count;
    evidence.edgeless += change <= tolerance + 4 ? 1 : 0;
    evidence.team_rim += is_team_paint(color) && channel_distance(color, nearer) < like_outline ? 1 : 0;
    evidence.lined += channel_distance(color, outline) <= like_outline ? 1 : 0;
    evidence.thin_walled += !matte.background.keyed() && crosses_only_outline(matte, from, way, outline) ? 1 : 0;
  };
  const int step = 1 + pocket.box.w / 32;
  for (const Run& run : pocket.runs) {
    if (run.y % step == 0) {
      look({run.x0, run.y}, {-1, 0});
      look({run.x1 - 1, run.y}, {1, 0});
    }
    for (int x = (run.x0 + step - 1) / step * step; x < run.x1; x += step) {
      look({x, run.y}, {0, -1});
      look({x, run.y}, {0, 1});
    }
  }
  for (int* share : {&evidence.edgeless, &evidence.team_rim, &evidence.lined, &evidence.thin_walled}) {
    *share = *share * 100 / std::max(1, count);
  }
}

enum class Verdict : std::uint8_t { background, art, probably_art };

Verdict judge_on_key(const Evidence& evidence, const Background& background) {
  // Team paint lies among its other shades, or is a purer magenta than the key ever comes out.
  constexpr int team_rim_percent = 40;
  if (evidence.team_rim >= team_rim_percent) return Verdict::art;
  const KeyLean lean(background.colors.front());
  const bool purer = lean.of(evidence.color) > lean.of(background.colors.front());
  const int limit = is_team_paint(evidence.color) && purer ? exact_match : 4 * exact_match + background.noise;
  return evidence.broad && evidence.bias > limit ? Verdict::art : Verdict::background;
}

Verdict judge(const Matte& matte, const Shape& pocket, const Evidence& evidence) {
  const Background& background = matte.background;
  if (background.keyed()) return judge_on_key(evidence, background);
  // A blur or a gradient in the art passes through the background's colour along a thread.
  const int length = std::max(pocket.box.w, pocket.box.h);
  const bool speck = background.noise > 0 && (pocket.area < 4 || pocket.area * 2 < length * 3);
  if (speck || evidence.edgeless >= 25) return Verdict::art;
  if (evidence.broad && evidence.bias > exact_match + background.noise / 2) return Verdict::art;
  if (background.kind == BackgroundKind::checker) {
    const bool both_shades = evidence.dark_squares >= 15 && evidence.dark_squares <= 85;
    if (both_shades && evidence.broad) return Verdict::background;
    if (!both_shades && length > background.square * 3 / 2) return Verdict::art;
  }
  const int light = luma(evidence.color);
  if (light > black_luma && light < white_luma) return Verdict::background;
  // A glint is tiny, a highlight has no outline round it, and a white body has nothing else.
  constexpr int glint_ratio = 250;
  if (pocket.area * glint_ratio < matte.inner().size().area() || evidence.lined < 60) return Verdict::art;
  return evidence.thin_walled >= 30 ? Verdict::probably_art : Verdict::background;
}

}  // namespace

Pockets clear_pockets(Matte& matte, std::optional<bool> remove) {
  Pockets pockets;
  if (remove == false) return pockets;
  const std::vector<Shape> patches = find_shapes(matte.distance, 1, matte.background.tolerance, Touch::sides);
  if (patches.empty()) return pockets;
  const Rgba outline = edge_color(matte);
  std::vector<const Shape*> doomed;
  for (const Shape& patch : patches) {
    Verdict verdict = Verdict::background;
    if (!remove) {
      // What a lifted shadow closed off was open all along.
      bool open = false;
      for (const Run& run : patch.runs) open |= matte.labels.at(run.x0, run.y + 1) == translucent;
      Evidence evidence;
      examine_middle(matte, patch, evidence);
      examine_rim(matte, patch, outline, evidence);
      if (!open) verdict = judge(matte, patch, evidence);
    }
    if (verdict == Verdict::background) doomed.push_back(&patch);
    pockets.doubtful += verdict == Verdict::probably_art ? 1 : 0;
  }
  for (const Shape* patch : doomed) {
    paint(matte.labels, *patch, clear);
    paint(matte.distance, *patch, 0);
  }
  pockets.removed = static_cast<int>(doomed.size());
  return pockets;
}

}  // namespace kiln::cleaning
