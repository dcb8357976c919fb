#include "transform/team_palette.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "core/maths.h"
#include "core/pixel.h"
#include "transform/paint_patches.h"

namespace kiln {
namespace {

/// How far a resampling filter or JPEG's halved chroma spreads a colour.
constexpr int blend_reach = 2;
/// A smaller share of paint cannot be seen, and noise would pass for it.
constexpr int least_share = PaintShare::whole / 20;
/// A blend lies near the line between its two colours: within this distance, and a quarter of the way that it moved.
constexpr int most_miss = 28;
/// How far red and blue both exceed green in a blend that looks pink.
constexpr int visible_tint = 12;

using Vector = std::array<int, 3>;

Vector between(Rgba from, Rgba to) { return {to.r - from.r, to.g - from.g, to.b - from.b}; }
std::int64_t dot(Vector a, Vector b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
int tint_of(Rgba color) { return std::min(color.r, color.b) - color.g; }

/// The share of `paint` that, mixed into `ground`, gives `color`; 0 when none does.
int share_between(Rgba color, Rgba paint, Rgba ground) {
  const Vector moved = between(ground, color);
  const Vector line = between(ground, paint);
  const std::int64_t along = dot(moved, line);
  const std::int64_t length = dot(line, line);
  if (along <= 0 || along >= length) return 0;
  const std::int64_t miss_squared = dot(moved, moved) - along * along / length;
  if (miss_squared > most_miss * most_miss || 16 * miss_squared > dot(moved, moved)) return 0;
  return static_cast<int>(along * PaintShare::whole / length);
}

/// What the pixels of one colour say about it.
struct Evidence {
  int pixels = 0;
  int beside_paint = 0;
  int blended = 0;    ///< Pixels that lie between paint and a colour which together explain them.
  bool flat = false;  ///< It fills a square of four pixels, which a blend along an edge never does.
  PaintShare best{.share = 0};
};

class BlendFinder {
 public:
  BlendFinder(const Palette& palette, std::span<const PaintShare> pure)
      : palette_(palette), is_paint_(palette.size()), evidence_(palette.size()) {
    for (const PaintShare& entry : pure) is_paint_[entry.index] = 1;
  }

  void survey(const Indices& frame) {
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        const std::uint32_t index = frame.at(x, y);
        if (index == 0 || is_paint_[index] != 0) continue;
        Evidence& evidence = evidence_[index];
        ++evidence.pixels;
        evidence.flat |= x > 0 && y > 0 && frame.at(x - 1, y) == index && frame.at(x, y - 1) == index &&
                         frame.at(x - 1, y - 1) == index;
        if (!evidence.flat) weigh(frame, {x, y}, evidence);
      }
    }
  }

  void add_blends(const PaintPatches& patches, std::vector<PaintShare>& shares) const {
    const bool smoothed = std::ranges::any_of(evidence_, is_explained);
    for (std::uint32_t index = 1; index < palette_.size(); ++index) {
      const Evidence& evidence = evidence_[index];
      const Rgba color = palette_[index];
      if (evidence.flat || 2 * evidence.beside_paint <= evidence.pixels || is_db32(color) || patches.is_ground(color))
        continue;
      // A thin line beside the paint may survive only in blends. Its tint then tells the share, as if it were grey.
      const bool pink = smoothed && tint_of(color) >= visible_tint && std::abs(color.r - color.b) < 2 * tint_of(color);
      if (!pink && !is_explained(evidence)) continue;
      const int by_tint = pink ? PaintShare::whole * tint_of(color) / tint_of(evidence.best.paint) : 0;
      shares.push_back(
          {index, evidence.best.paint, std::min(PaintShare::whole, std::max(evidence.best.share, by_tint))});
    }
  }

 private:
  static bool is_explained(const Evidence& evidence) {
    return !evidence.flat && 2 * evidence.blended > evidence.pixels;
  }

  /// The most saturated paint in `around`, which is the least blended itself.
  [[nodiscard]] std::optional<Point> purest_paint(const Indices& frame, Rect around) const {
    std::optional<Point> purest;
    int most_tint = 0;
    for (int y = around.y; y < around.bottom(); ++y) {
      for (int x = around.x; x < around.right(); ++x) {
        const std::uint32_t index = frame.at(x, y);
        if (is_paint_[index] == 0 || tint_of(palette_[index]) <= most_tint) continue;
        most_tint = tint_of(palette_[index]);
        purest = {x, y};
      }
    }
    return purest;
  }

  void weigh(const Indices& frame, Point at, Evidence& evidence) const {
    const Rect around = intersect(Rect{at.x, at.y, 1, 1}.grown(blend_reach), frame.bounds());
    const std::optional<Point> source = purest_paint(frame, around);
    if (!source) return;
    const Rgba paint = palette_[frame.at(source->x, source->y)];
    const Rgba color = palette_[frame.at(at.x, at.y)];
    int share = 0;
    for (int y = around.y; y < around.bottom(); ++y) {
      for (int x = around.x; x < around.right(); ++x) {
        const std::uint32_t ground = frame.at(x, y);
        if (ground != 0 && is_paint_[ground] == 0)
          share = std::max(share, share_between(color, paint, palette_[ground]));
      }
    }
    if (share < least_share) share = 0;
    evidence.blended += share > 0 ? 1 : 0;
    if (evidence.beside_paint++ == 0 || share > evidence.best.share) evidence.best = {.paint = paint, .share = share};
  }

  const Palette& palette_;
  std::vector<std::uint8_t> is_paint_;
  std::vector<Evidence> evidence_;
};

template <class Test>
void add_whole_shares(const Palette& palette, const Test& is_paint, std::vector<PaintShare>& shares) {
  std::vector<bool> listed(palette.size());
  for (const PaintShare& entry : shares) listed[entry.index] = true;
  for (std::uint32_t index = 1; index < palette.size(); ++index) {
    if (!listed[index] && is_paint(palette[index])) shares.push_back({index, palette[index]});
  }
}

}  // namespace

bool holds_team_paint(std::span<const Image> frames, TeamRule rule) {
  if (rule == TeamRule::steel_tide) {
    return std::ranges::any_of(
        frames, [](const Image& frame) { return std::ranges::any_of(frame.pixels(), is_steel_tide_paint); });
  }
  return rule == TeamRule::magenta && PaintPatches(frames).any();
}

std::vector<PaintShare> find_team_paint(std::span<const Image> frames, const Indexed& art, TeamRule rule) {
  std::vector<PaintShare> shares;
  // Steel Tide's test is wide enough to take in the blends by itself.
  if (rule == TeamRule::steel_tide) add_whole_shares(art.palette, is_steel_tide_paint, shares);
  if (rule != TeamRule::magenta) return shares;

  const PaintPatches patches(frames);
  add_whole_shares(
      art.palette, [&](Rgba color) { return patches.is_paint(color); }, shares);
  BlendFinder finder(art.palette, shares);
  for (const Indices& frame : art.frames) finder.survey(frame);
  finder.add_blends(patches, shares);
  // What no blend explains would be left as a speckle.
  add_whole_shares(
      art.palette, [&](Rgba color) { return patches.is_in_paint(color); }, shares);
  return shares;
}

Palette team_palette(Palette palette, std::span<const PaintShare> shares, const TeamRamp& ramp) {
  for (const PaintShare& entry : shares) {
    const Vector change = between(entry.paint, recolor(entry.paint, ramp));
    const auto changed = [&](int channel, int by) {
      return clamp_byte(channel + maths::floor_div(by * entry.share + PaintShare::whole / 2, PaintShare::whole));
    };
    Rgba& color = palette[entry.index];
    color = {changed(color.r, change[0]), changed(color.g, change[1]), changed(color.b, change[2]), color.a};
  }
  return palette;
}

}  // namespace kiln
