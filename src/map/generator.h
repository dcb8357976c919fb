#pragma once

#include "map/layout.h"

namespace kiln::mapping {

enum class Symmetry : std::uint8_t { rotate, mirror, none };

inline constexpr int smallest_generated_side = 16;

struct Wishes {
  std::uint32_t seed = 0;
  Size size{48, 32};  ///< Square, for four players under `rotate`.
  Symmetry symmetry = Symmetry::rotate;
  int players = 2;   ///< 2 or 4.
  int deposits = 3;  ///< For each player, as far as there is room.
  /// Shares of the map, before the bases and roads are cleared.
  double water = 0.24;
  double forest = 0.16;
  double mountain = 0.07;
};

/// Every cell that can be walked on can be reached from every other, by steps across and down.
[[nodiscard]] Layout generate(const Wishes& wishes);

}  // namespace kiln::mapping
