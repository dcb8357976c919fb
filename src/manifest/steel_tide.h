#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/description.h"
#include "manifest/json.h"

/// What differs in a `mod.json` of Steel Tide.
namespace kiln::steel_tide {

/// The game's own colours are not published, so these are ours.
[[nodiscard]] std::vector<Team> teams();

/// One strip, stretched to its size.
[[nodiscard]] SpriteEntry sprite_defaults();

/// The ground that each building covers, in world pixels, by the key of its sprite.
using Footprints = std::map<std::string, Size, std::less<>>;

/// Reads the `defs` of a mod. A def that takes its size from one of the game's own has no footprint here.
[[nodiscard]] Footprints read_footprints(Json mod);

/// Gives a building's sprite the size and pivot that it does not state. The footprint is the bottom of the frame.
void stand_on_footprint(SpriteEntry& entry, const Footprints& footprints);

}  // namespace kiln::steel_tide
