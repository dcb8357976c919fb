#pragma once

#include <string>
#include <variant>

#include "map/ascii.h"
#include "map/generator.h"
#include "sound/recipe.h"

/// What a manifest describes besides pictures.
namespace kiln {

/// Where something stands in the manifest, for faults that show only when it is baked.
struct Place {
  std::string field;  ///< Such as `sprites[2]`.
  int line = 0;
  bool operator==(const Place&) const = default;
};

/// One of `sounds`, or one variation of it.
struct SoundEntry {
  std::string key;
  Place place;
  sound::Recipe recipe;
};

/// One of `maps`: a `file`, or else a `grid` that is read already, or else one to generate.
struct MapEntry {
  std::string key;
  Place place;
  std::string file;
  mapping::Legend legend;
  std::optional<mapping::Layout> grid;
  mapping::Wishes wishes;
};

/// How a terrain's `texture` becomes its tiles.
struct TextureEntry {
  std::optional<int> size;
  int variants = 1;
  std::optional<Size> grid;
  std::optional<int> pick;
  bool swap = false;
  bool lower = false;  ///< Which of a Wang set's two terrains it is.
  bool even_light = true;
  bool operator==(const TextureEntry&) const = default;
};

struct Terrains {
  std::vector<mapping::TerrainRule> rules = mapping::built_in_terrains();
  std::vector<std::string> sprites;  ///< By terrain, as far as the last that names one. Empty for one that does not.

  [[nodiscard]] bool names_sprite(int terrain) const {
    return terrain < std::ssize(sprites) && !sprites[terrain].empty();
  }
  [[nodiscard]] std::string sprite_of(int terrain) const {
    return names_sprite(terrain) ? sprites[terrain] : "terrain." + rules[terrain].name;
  }
};

}  // namespace kiln
