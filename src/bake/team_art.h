#pragma once

#include <span>
#include <vector>

#include "bake/assemble.h"
#include "transform/indexed.h"

namespace kiln {

/// Drawn or painted art in one form: the same indices for every team.
struct TeamArt {
  std::vector<Indices> frames;
  std::vector<Palette> palettes;  ///< One for each team, or the art's own when there are none.
};

[[nodiscard]] bool has_team_paint(const Art& art);

[[nodiscard]] TeamArt team_art(const Art& art, std::span<const Team> teams);

}  // namespace kiln
