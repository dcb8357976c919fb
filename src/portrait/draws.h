#pragma once

#include "spritekiln/portrait.h"
#include "spritekiln/random.h"

/// From an id to a recipe. Each feature has a stream of its own, so that a new one never re-rolls an old one.
namespace kiln::faces {

/// A pixel is body, and can carry a scar, when its alpha is above this.
inline constexpr int body_alpha = 96;
inline constexpr int most_scars = 64;

/// Refuses settings that make no sense, or under which a regular could drift as far as a champion.
[[nodiscard]] Result<void> check_variation(const Variation& variation);

/// Accents count from 1, through the families of the first tone and then those of the next.
[[nodiscard]] int accent_count(const Variation& variation);
/// Lets 0 through, which stands for none.
[[nodiscard]] Result<void> check_accent(int accent, const Variation& variation);
/// The one that an id has outside any roster.
[[nodiscard]] int own_accent(std::string_view id, const Variation& variation);
/// A champion's colour, with no scars.
[[nodiscard]] Recipe accent_recipe(int accent, const SpeciesOptions& options);

/// The stream of an id's scar, whose first draw is its kind.
[[nodiscard]] Random scar_stream(std::string_view id, int index);

/// Places the scars as strokes. `base` has at least one body pixel.
[[nodiscard]] Result<Recipe> draw_recipe(const Individual& individual, const SpeciesOptions& options,
                                         const Image& base);

}  // namespace kiln::faces
