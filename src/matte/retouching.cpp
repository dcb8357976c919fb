// What the user may ask of a finished matte. Neither is safe unasked: a thin part is all rim, and a frog is green.
#include <map>

#include "matte/cutting.h"

namespace kiln::cleaning {
namespace {

// More of the key than this is paint of its colour, and no reflection.
constexpr int strongest_reflection = whole * 55 / 100;

int bin_of(Rgba color, int bits) {
  const int drop = 8 - bits;
  return (color.r >> drop) << 2 * bits | (color.g >> drop) << bits | color.b >> drop;
}

/// The broad colours of the art that owe nothing to the key.
Palette clean_paints(const Image& sheet, const KeyLean& lean) {
  constexpr int rarest = 100;
  std::map<int, ColorSum> bins;
  std::int64_t all = 0;
  for (const Rgba color : sheet.pixels()) {
    if (color.a != 255 || lean.of(color) > 0) continue;
    bins[bin_of(color, 4)].add(color);
    ++all;
  }
  Palette paints;
  for (const auto& [bin, sum] : bins) {
    if (sum.count * rarest >= all) paints.push_back(sum.mean());
  }
  return paints;
}

Rgba without(Rgba seen, Rgba key, int share) {
  const auto of = [share](int mixed, int other) {
    return clamp_byte(other + (mixed - other) * whole / (whole - share));
  };
  return {of(seen.r, key.r), of(seen.g, key.g), of(seen.b, key.b), seen.a};
}

/// The share of the key in a colour: what leaves one of the art's own paints, or else grey metal.
int reflection_in(Rgba seen, Rgba key, const KeyLean& lean, const Palette& paints) {
  constexpr int explained = 12;
  int share = std::min(whole - 1, whole * lean.of(seen) / std::max(1, lean.of(key)));
  if (share > strongest_reflection) return 0;
  const double grey = 1 - ramp(chroma_of(without(seen, key, share)), 20, 40);
  if (grey == 1) return share;
  share = static_cast<int>(share * grey);
  int least_miss = explained;
  for (const Rgba paint : paints) {
    const int miss = distance_from_mixes(seen, paint, key);
    if (miss < least_miss && share_of(seen, paint, key) <= strongest_reflection) {
      std::tie(least_miss, share) = std::pair{miss, share_of(seen, paint, key)};
    }
  }
  return share;
}

}  // namespace

void despill(Image& sheet, Rgba key) {
  const KeyLean lean(key);
  const Palette paints = clean_paints(sheet, lean);
  for (Rgba& color : sheet.pixels()) {
    if (color.a > 0 && lean.of(color) > 0) color = without(color, key, reflection_in(color, key, lean, paints));
  }
}

void tighten_rim(Image& sheet, int pixels) {
  for (int step = 0; step < pixels; ++step) {
    Mask before(sheet.size());
    std::ranges::transform(sheet.pixels(), before.pixels().begin(), &Rgba::a);
    // Corners count in every other step, which keeps the loss near to round.
    const std::span<const Point> ways = std::span(eight_ways).first(step % 2 == 0 ? 4 : 8);
    for (int y = 0; y < sheet.height(); ++y) {
      for (int x = 0; x < sheet.width(); ++x) {
        Rgba& color = sheet.at(x, y);
        if (color.a == 0) continue;
        for (const Point way : ways) {
          if (before.bounds().contains(x + way.x, y + way.y))
            color.a = std::min(color.a, before.at(x + way.x, y + way.y));
        }
        if (color.a == 0) color = {};
      }
    }
  }
}

}  // namespace kiln::cleaning
