#pragma once

#include "bake/assemble.h"
#include "bake/store.h"
#include "spritekiln/bake.h"

namespace kiln {

/// A bake with what it was assembled from, for the tools that look at art.
struct Inspection {
  Baked baked;
  std::vector<Art> arts;  ///< One for each of the atlas's sprites, in the same order.
};

/// `bake`, which remakes only the sprites that `store` does not have.
[[nodiscard]] Result<Inspection> inspect(const BakeInput& input, const BakeOptions& options = {},
                                         const Store& store = {});

/// Gives `baked` its sounds, its maps and the species' warnings. Of `arts`, only the terrains' need their frames.
[[nodiscard]] Result<void> bake_all_but_sprites(const BakeInput& input, std::span<const Art> arts,
                                                const ParallelFor& parallel, Baked& baked);

/// How the warning ends when a program stands in for a sheet.
inline constexpr std::string_view stand_in_words = ", so its program's drawing stays";
/// The `rule` of the warning that one facing stands in for another.
inline constexpr std::string_view unpainted_facing_rule = "missing-direction";
/// That of the warning that a sheet is not the one that was mended.
inline constexpr std::string_view stale_mends_rule = "stale-mends";

}  // namespace kiln
