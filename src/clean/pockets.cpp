// Enclosed patches of the background's colour: a gap between the legs, or the white of an eye?
#include "clean/pocket_evidence.h"
#include "transform/team_paint.h"

namespace kiln::cleaning {
namespace {

// The mean of a broad patch of true background is this near the model.
constexpr int exact_match = 3;
// White and black are in most palettes, so matching a backdrop of either proves little.
constexpr int white_luma = 243;
constexpr int black_luma = 12;

// A gap in outlined art has the outline round this much of it.
constexpr int lined_percent = 70;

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

/// A blur or a gradient in the art passes through the background's colour along a thread.
bool is_thread(const Shape& pocket, double pitch) {
  return pocket.area < std::max(4.0, pitch * pitch / 5) || pocket.area * 2 < std::max(pocket.box.w, pocket.box.h) * 3;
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

  const int length = std::max(pocket.box.w, pocket.box.h);
  if (background.noise > 0 && is_thread(pocket, pitch)) return Verdict::art;
  if (evidence.broad && evidence.bias > loose_match) return Verdict::art;
  const bool half_lined = !style.outlined || evidence.lined * 2 >= lined_percent;
  // Where the art has the checker's greys, a stripe of it may match for a square or two.
  const bool fat = !style.crowded || pocket.area * 4 >= std::int64_t{length} * background.square;
  const bool walled = evidence.edgeless < edgeless_percent / 2 && pocket.area >= 3 * length;
  if (style.lattice && walled && evidence.bias <= loose_match) return Verdict::background;
  if (shows_checker(pocket, evidence, background) && fat && (half_lined || evidence.bias <= 1))
    return Verdict::background;
  if (breaks_checker(pocket, evidence, background)) return Verdict::art;
  // Near a square's edge any grey between the two shades matches, so in grey art that proves nothing.
  if (background.kind == BackgroundKind::checker && style.crowded) {
    const bool on_shades = evidence.light_squares + evidence.dark_squares >= 75 && evidence.bias <= 1;
    const bool sure =
        evidence.broad && on_shades && evidence.lined >= lined_percent && evidence.thin_walled < thin_walled_percent;
    if (sure || !evidence.broad || pitch > 1) return sure ? Verdict::background : Verdict::art;
  }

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
  // Grey art is full of threads, even where its cells are too small to be flat anywhere.
  constexpr int crowding_threads = 16;
  const auto threads = std::ranges::count_if(patches, [&](const Shape& patch) { return is_thread(patch, pitch); });
  style.crowded |= pitch > 1 && matte.background.kind == BackgroundKind::checker && threads >= crowding_threads;
  std::vector<Evidence> evidence(patches.size());
  int checkered = 0;
  for (std::size_t at = 0; at < patches.size(); ++at) {
    const Evidence& seen = evidence[at] = examine(matte, patches[at], style);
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
