#include "transform/paint_patches.h"

#include <algorithm>
#include <cstdlib>

#include "core/pixel.h"
#include "transform/shade_patches.h"
#include "transform/team_paint.h"

namespace kiln {
namespace {

using Shade = MagentaShades::Shade;

/// Further than this from its shade's mean, a colour is more than noise.
constexpr int most_scatter = 32;
/// Two shades this far apart are not one surface in different light.
constexpr int distinct_shades = 64;

/// How far a colour has strayed from the ramp, in percent of what paint may. Hue may turn 16 degrees. A dark shade may
/// have a third as much green as red or blue, and a light one may fall short of full brightness by an eighth of its
/// chroma.
int drift_of(Rgba color) {
  const int high = std::max(color.r, color.b);
  const int chroma = std::max(1, high - color.g);
  const int turn = 375 * std::abs(color.r - color.b) / chroma;
  const int dullness = std::min(300 * color.g / std::max(1, high), 400 * (510 - color.r - color.b) / chroma);
  return std::max({turn, dullness, (turn + dullness) * 4 / 5});
}

bool looks_like_paint(Rgba color) { return is_team_paint(color) && drift_of(color) <= 100; }
bool looks_like_paint(const Shade& shade) {
  return shade.exact() ? shade.has_paint_color : looks_like_paint(shade.mean);
}

/// Too dark for its hue to say much either way.
bool is_deep_shadow(const Shade& shade) { return std::max(shade.mean.r, shade.mean.b) < 80; }

/// At less alpha, rounding turns many a purple into one of these.
bool is_documented_shade(Rgba color) {
  return color.a >= 64 && std::ranges::count(painted_ramp, Rgba{color.r, color.g, color.b, 255}) > 0;
}

/// What a patch or a surface is made of, in the weights of its shades.
struct Vote {
  std::int64_t weight = 0;
  std::int64_t paint = 0;
  std::int64_t exact = 0;
  std::int64_t against = 0;
  bool broad = false;

  void add(const Shade& shade, bool is_broad) {
    weight += shade.weight;
    broad = broad || is_broad;
    if (looks_like_paint(shade)) {
      paint += shade.weight;
      exact += shade.exact_weight;
    } else if (is_broad && !is_deep_shadow(shade)) {
      against += shade.weight;
    }
  }
  [[nodiscard]] bool is_for() const { return paint > against; }
  [[nodiscard]] bool is_exact() const { return 2 * exact > paint; }
};

/// `color` is the surface's commonest shade, and `patch_color` the patch's.
bool is_paint_surface(const Vote& surface, Rgba color, const Vote& patch, Rgba patch_color) {
  constexpr int one_pixel = 255;
  if (surface.is_for()) {
    // In a patch of pink, only a clear badge is paint.
    const bool vivid = drift_of(color) <= 50 && channel_distance(color, patch_color) >= distinct_shades;
    return patch.is_for() || (surface.paint >= one_pixel && (surface.is_exact() || vivid));
  }
  // The paint's own shadow or highlight is smaller than it. Beside exact paint, a dull shade was chosen to differ.
  if (!patch.is_for() || surface.weight > patch.paint) return false;
  return !patch.is_exact() || (is_team_paint(color) && (!surface.broad || patch.paint >= 3 * patch.against));
}

}  // namespace

PaintPatches::PaintPatches(std::span<const Image> frames) : shades_(frames) {
  const std::span<const Shade> shades = shades_.all();
  const std::vector<ShadePlace> places = place_shades(frames, shades_);
  std::vector<Vote> patches(shades.size());
  std::vector<Vote> surfaces(shades.size());
  for (std::size_t at = 0; at < shades.size(); ++at) {
    patches[places[at].patch].add(shades[at], places[at].broad);
    surfaces[places[at].surface].add(shades[at], places[at].broad);
  }
  for (std::size_t at = 0; at < shades.size(); ++at) {
    const ShadePlace place = places[at];
    const Vote& patch = patches[place.patch];
    Verdict& verdict =
        verdicts_.emplace_back(Verdict{.main_shade = shades[place.patch].mean, .grainy = shades[place.surface].grainy});
    if (is_paint_surface(surfaces[place.surface], shades[place.surface].mean, patch, verdict.main_shade)) {
      verdict.role = place.broad || looks_like_paint(shades[at]) ? Role::paint : Role::edge;
      any_ = true;
    } else if (place.broad && patch.paint < 3 * patch.against) {
      verdict.role = Role::ground;
    }
  }
  if (shades.empty()) return;
  any_ = any_ || std::ranges::any_of(frames, [this](const Image& frame) {
           return std::ranges::any_of(frame.pixels(), [this](Rgba color) { return is_paint(color); });
         });
}

bool PaintPatches::is_paint(Rgba color) const {
  const int shade = shades_.of(color);
  if (shade == MagentaShades::none) return looks_like_paint(color);
  if (!verdicts_[shade].in_paint()) return !verdicts_[shade].grainy && is_documented_shade(color);
  const Shade& usual = shades_.all()[shade];
  return is_team_paint(color) || (verdicts_[shade].role == Role::paint && usual.exact_weight < usual.weight &&
                                  channel_distance(color, usual.mean) <= most_scatter);
}

bool PaintPatches::is_in_paint(Rgba color) const {
  const int shade = shades_.of(color);
  return is_paint(color) || (shade != MagentaShades::none && verdicts_[shade].in_paint());
}

bool PaintPatches::is_ground(Rgba color) const {
  const int shade = shades_.of(color);
  return shade != MagentaShades::none && verdicts_[shade].role == Role::ground &&
         channel_distance(color, shades_.all()[shade].mean) <= most_scatter / 2;
}

Rgba PaintPatches::main_shade(Rgba color) const {
  const int shade = shades_.of(color);
  return shade == MagentaShades::none ? color : verdicts_[shade].main_shade;
}

}  // namespace kiln
