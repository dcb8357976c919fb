#include "manifest/steel_tide.h"

#include <algorithm>
#include <optional>

#include "core/size_limits.h"

namespace kiln::steel_tide {
namespace {

constexpr int tile_pixels = 32;
/// Longer than any real line of upgrades, and it ends a circle of `extends`.
constexpr int longest_lineage = 16;

/// The part of a def that bears on its sprite.
struct Def {
  std::string_view sprite;
  std::string_view extends;
  std::optional<int> columns;
  std::optional<int> rows;
};
using Defs = std::map<std::string_view, Def>;

/// The rest of a def is the game's business, so whatever is not of the usual form is passed over.
std::string_view text_of(Json def, std::string_view member) {
  const auto value = def.find(member);
  return value && value->is_text() ? value->text() : std::string_view{};
}

std::optional<int> tiles_of(Json def, std::string_view member) {
  const auto value = def.find(member);
  if (!value) return std::nullopt;
  return value->integer(1, limits::image_side / tile_pixels);
}

std::optional<int> inherited(const Defs& defs, const Def& def, std::optional<int> Def::*side) {
  const Def* holder = &def;
  for (int step = 0; step < longest_lineage && !(holder->*side); ++step) {
    const auto parent = defs.find(holder->extends);
    if (parent == defs.end()) break;
    holder = &parent->second;
  }
  return holder->*side;
}

}  // namespace

std::vector<Team> teams() {
  return {{"blue", rgb(0x3f6fe0)}, {"red", rgb(0xd03b3b)}, {"green", rgb(0x3fa34d)}, {"yellow", rgb(0xe0b32f)}};
}

SpriteEntry sprite_defaults() { return {.hints = {.frames = 1, .strip = true, .stretch = true}}; }

Footprints read_footprints(Json mod) {
  const auto list = mod.find("defs");
  if (!list) return {};
  Defs defs;
  for (const Json def : list->items("a list of defs", 0, limits::manifest_sprites)) {
    const std::string_view id = text_of(def, "id");
    if (id.empty()) continue;
    defs.try_emplace(id,
                     Def{text_of(def, "sprite"), text_of(def, "extends"), tiles_of(def, "fw"), tiles_of(def, "fh")});
  }
  Footprints footprints;
  for (const auto& [id, def] : defs) {
    const auto columns = inherited(defs, def, &Def::columns);
    const auto rows = inherited(defs, def, &Def::rows);
    if (!columns || !rows) continue;
    footprints.try_emplace(def.sprite.empty() ? "u." + std::string(id) : std::string(def.sprite),
                           Size{*columns * tile_pixels, *rows * tile_pixels});
  }
  return footprints;
}

void stand_on_footprint(SpriteEntry& entry, const Footprints& footprints) {
  const auto found = footprints.find(entry.keys.front());
  if (found == footprints.end()) return;
  const Size footprint = found->second;
  SpriteSize& size = entry.size;
  size.fw = size.fw.value_or(footprint.w);
  size.fh = size.fh.value_or(footprint.h);
  entry.anchor_y = entry.anchor_y.value_or(*size.fh - std::min(footprint.h, *size.fh) / 2.0);
}

}  // namespace kiln::steel_tide
