#pragma once

#include "portrait/shades.h"
#include "spritekiln/portrait.h"

/// Colour for a grey species' champions. It depends on a pixel's colour alone, so a clip matches its portrait.
namespace kiln::faces {

inline constexpr int least_dye_chroma = 32;

/// What a dye has to work on.
struct Greys {
  int main = 0;  ///< The brightness of the plate, stone or fur that most of the body is made of.
  std::int64_t pixels = 0;
};

[[nodiscard]] Greys find_greys(ImageView base, const Palette& protect);
[[nodiscard]] bool takes_dye(Rgba color, const Palette& protect);

/// The first family has the dye itself, and the others are spaced evenly round a wheel of enamels from it.
[[nodiscard]] Rgba family_dye(Rgba dye, int family, int families);

/// A painter's ramp in place of the main grey and its shading: cool shadows, the dye, and warm lights. Much darker
/// greys, such as joints, and much paler ones, such as glints, stay bare.
class DyeBath {
 public:
  DyeBath(Rgba dye, Tone tone, int main_grey);

  /// `own` takes dye, and `tinted` is what the rest of the recipe made of it.
  [[nodiscard]] Rgba dyed(Rgba own, Rgba tinted) const;

 private:
  int main_grey_;
  Rgba middle_;
};

}  // namespace kiln::faces
