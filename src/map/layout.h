#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "spritekiln/map.h"

namespace kiln::mapping {

/// The terrains that every project has, from the bottom up. A project's own are numbered on from these.
enum Ground : std::uint8_t { water, shore, grass, road, spawn, deposit, mountain, forest, ground_count };

struct TerrainRule {
  std::string name;
  bool walkable = true;
  std::optional<int> on;  ///< An earlier terrain, which shows round this one's edge.
  bool operator==(const TerrainRule&) const = default;
};

inline std::vector<TerrainRule> built_in_terrains() {
  return {{"water", false},      {"shore", true, water},   {"grass", true, shore},     {"road", true, grass},
          {"spawn", true, road}, {"deposit", true, grass}, {"mountain", false, grass}, {"forest", false, grass}};
}

using Cells = Grid<std::uint8_t>;

/// A map before it has tiles.
struct Layout {
  Cells cells;
  std::vector<MapObject> objects;
  bool operator==(const Layout&) const = default;
};

inline constexpr std::array<Point, 4> sides = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

}  // namespace kiln::mapping
