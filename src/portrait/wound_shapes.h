#pragma once

#include "portrait/wound_inks.h"
#include "spritekiln/portrait.h"

/// A wound's shape at each size, lit from the upper left. It bows to the left, as on the left of a round body, unless
/// it is `flipped`.
namespace kiln::faces {

/// From this side up a wound is modelled, and under it drawn pixel by pixel.
inline constexpr int least_modelled_side = 14;

/// The drawing that suits a wound of about `side` pixels.
[[nodiscard]] WoundShape drawn_wound(ScarKind kind, int side, bool flipped);

/// A square of `side` pixels, each of `samples` by `samples` inks to be averaged. `seed` roughens its edges.
[[nodiscard]] WoundShape modelled_wound(ScarKind kind, int side, int samples, bool flipped, std::uint32_t seed);

}  // namespace kiln::faces
