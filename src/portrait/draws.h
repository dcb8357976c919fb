#pragma once

#include "spritekiln/portrait.h"

/// From an id to a recipe. Each feature has a stream of its own, so that a new one never re-rolls an old one.
namespace kiln::faces {

/// A pixel is body, and can carry a scar, when its alpha is above this.
inline constexpr int body_alpha = 96;
inline constexpr int most_scars = 64;

/// Refuses settings that make no sense, or under which a regular could drift as far as a champion.
[[nodiscard]] Result<void> check_variation(const Variation& variation);

/// `base` has at least one body pixel.
[[nodiscard]] Result<Recipe> draw_recipe(const Individual& individual, const Variation& variation, const Image& base);

}  // namespace kiln::faces
