#include "portrait/dye.h"

#include <array>
#include <cmath>

#include "portrait/draws.h"
#include "portrait/tint.h"

namespace kiln::faces {
namespace {

// Dye takes fully up to the first chroma and not at all from the second, so that a painting shows no seam.
constexpr int grey_chroma = 28;
constexpr int colored_chroma = 60;
// Anything darker is a line or a gap.
constexpr int darkest_dyed = 36;
// The main grey is brighter than this share of the others, so that lit plates carry the colour and not their joints.
constexpr int main_percentile = 62;

// A painter's wheel. Even steps of hue would give neon green and magenta.
constexpr std::array enamels = {rgb(0xb8342f), rgb(0xd0901c), rgb(0x5c9430),
                                rgb(0x1c948c), rgb(0x3060c0), rgb(0x8444a8)};

constexpr Rgba shadow_filter = rgb(0x484068);
constexpr Rgba sunlight = rgb(0xfff6dc);

}  // namespace

bool takes_dye(Rgba color, const Palette& protect) {
  return chroma(color) < colored_chroma && luma(color) > darkest_dyed && !is_fixed(color, protect);
}

Greys find_greys(ImageView base, const Palette& protect) {
  std::array<int, 256> counts{};
  Greys greys{.main = darkest_dyed};
  for (int y = 0; y < base.height(); ++y) {
    for (int x = 0; x < base.width(); ++x) {
      const Rgba color = base.at(x, y);
      if (color.a <= body_alpha || chroma(color) > grey_chroma || !takes_dye(color, protect)) continue;
      ++counts[luma(color)];
      ++greys.pixels;
    }
  }
  for (std::int64_t darker = 0; darker * 100 < greys.pixels * main_percentile;) darker += counts[++greys.main];
  return greys;
}

Rgba family_dye(Rgba dye, int family, int families) {
  if (family == 0) return {dye.r, dye.g, dye.b, 255};
  const auto hue_gap = [hue = to_hsl(dye).h](Rgba enamel) {
    const double gap = std::abs(to_hsl(enamel).h - hue);
    return std::min(gap, 360 - gap);
  };
  constexpr int count = enamels.size();
  const auto nearest = static_cast<int>(std::ranges::min_element(enamels, {}, hue_gap) - enamels.begin());
  const int along = nearest * whole_share + family * count * whole_share / families;
  return mixed(enamels[along / whole_share % count], enamels[(along / whole_share + 1) % count], along % whole_share);
}

DyeBath::DyeBath(Rgba dye, Tone tone, int main_grey) : main_grey_(std::max(main_grey, darkest_dyed)) {
  // A white robot wears a paler coat than an iron one.
  Hsl coat = to_hsl(dye);
  coat.l = (2 * coat.l + main_grey_ / 255.0) / 3;
  coat.s *= 0.8;
  middle_ = tinted(coat, 255, {0, tone.saturation, tone.lightness});
}

Rgba DyeBath::dyed(Rgba own, Rgba tinted) const {
  const int light = luma(own);
  const int glint = main_grey_ + 110;
  const Rgba shade =
      light <= main_grey_
          ? mixed(middle_, filtered(middle_, shadow_filter), share_between(light, main_grey_, main_grey_ / 3))
          : mixed(middle_, sunlight, share_between(light, main_grey_, std::min(glint, 285)));
  const int strength =
      std::min({share_between(light, main_grey_ * 9 / 20, main_grey_ * 15 / 20),
                share_between(light, darkest_dyed, darkest_dyed + 12), share_between(light, glint, glint - 40),
                share_between(chroma(own), colored_chroma, grey_chroma)});
  return mixed(tinted, shade, strength);
}

}  // namespace kiln::faces
