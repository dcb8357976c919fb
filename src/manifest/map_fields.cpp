#include <fmt/core.h>

#include <set>

#include "core/size_limits.h"
#include "manifest/fields.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

using mapping::Symmetry;
using mapping::Wishes;

constexpr std::size_t most_terrains = 200;

int read_terrain(Json value, std::span<const mapping::TerrainRule> rules) {
  std::vector<std::string_view> names;
  for (const mapping::TerrainRule& rule : rules) names.push_back(rule.name);
  return static_cast<int>(value.choice(names));
}

mapping::Meaning read_meaning(Json value, const Terrains& terrains) {
  if (value.kind() == JsonKind::object) {
    return {static_cast<std::uint8_t>(read_terrain(value.at("terrain"), terrains.rules)),
            std::string(read_name(value.at("object")))};
  }
  const int terrain = read_terrain(value, terrains.rules);
  const bool is_object = terrain == mapping::spawn || terrain == mapping::deposit;
  return {static_cast<std::uint8_t>(terrain), is_object ? terrains.rules[terrain].name : ""};
}

mapping::Legend read_legend(Json object, const Terrains& terrains) {
  mapping::Legend legend;
  for (const Json member : object.members()) {
    if (member.name().empty() || mapping::first_symbol(member.name()) != member.name()) {
      member.refuse("a symbol is one character", "give each its own entry");
    }
    legend.emplace(member.name(), read_meaning(member, terrains));
  }
  return legend;
}

void read_grid(Json value, MapEntry& entry) {
  const std::vector<Json> rows =
      value.is_text() ? std::vector{value}
                      : value.items("a list of rows, each in double quotes", 1, limits::manifest_sprites);
  std::string text;
  for (const Json row : rows) {
    // An empty row is a blank line.
    if (row.kind() != JsonKind::text || row.is_text()) text += row.text();
    text += '\n';
  }
  Result<mapping::Layout> layout = mapping::parse_grid(text, entry.legend);
  if (layout) return void(entry.grid = std::move(*layout));
  const Diagnostic& fault = layout.error();
  if (fault.line == 0) return value.refuse(fault.cause, fault.mend);
  rows[std::min<std::size_t>(fault.line, rows.size()) - 1].refuse(
      fmt::format("in line {} of the grid, {}", fault.line, fault.cause), fault.mend);
}

void read_size(Json value, Wishes& wishes) {
  const auto sides = value.items("[width, height] in cells", 2, 2);
  const auto side = [](Json each) {
    return each.integer(mapping::smallest_generated_side, limits::generated_map_side);
  };
  if (!sides.empty()) wishes.size = {side(sides[0]), side(sides[1])};
}

void read_players(Json value, Wishes& wishes) {
  wishes.players = value.integer(2, 4);
  if (wishes.players == 3) value.refuse_as_not("2 or 4");
}

constexpr std::array<std::string_view, 3> symmetry_names = {"rotate", "mirror", "none"};

void skip(Json /*value*/, Wishes& /*wishes*/) {}

constexpr std::size_t fields_of_any_map = 4;
constexpr Field<Wishes> fields_of_map[] = {
    {"key", skip},
    {"file", skip},
    {"grid", skip},
    {"legend", skip},
    {"seed", [](Json v, Wishes& to) { to.seed = read_seed(v); }},
    {"size", read_size},
    {"symmetry", [](Json v, Wishes& to) { to.symmetry = static_cast<Symmetry>(v.choice(symmetry_names)); }},
    {"players", read_players},
    {"deposits", [](Json v, Wishes& to) { to.deposits = v.integer(0, 16); }},
    {"water", [](Json v, Wishes& to) { to.water = v.number(0, 1); }},
    {"forest", [](Json v, Wishes& to) { to.forest = v.number(0, 1); }},
    {"mountain", [](Json v, Wishes& to) { to.mountain = v.number(0, 1); }},
};

void read_map(Json object, const Terrains& terrains, MapEntry& entry) {
  allow_one_of(object, {"file", "grid", "seed"});
  Wishes& wishes = entry.wishes;
  read_fields(object, map_fields(), wishes);
  const auto legend = object.find("legend");
  if (object.find("seed")) {
    if (legend) legend->warn("a generated map has no use for a legend", "remove it");
    if (wishes.players != 4 || wishes.symmetry != Symmetry::rotate) return;
    if (!object.find("size")) wishes.size.h = wishes.size.w;
    if (wishes.size.w == wishes.size.h) return;
    return object.at("size").refuse("only a square can be turned for four players",
                                    R"(make it square, or write "symmetry": "mirror")");
  }
  for (const Field<Wishes>& field : map_fields().subspan(fields_of_any_map)) {
    if (const auto unused = object.find(field.name)) unused->warn("this is for a generated map", "remove it");
  }
  entry.legend = legend ? read_legend(*legend, terrains) : mapping::usual_legend();
  if (const auto file = object.find("file")) {
    entry.file = file->file_path();
  } else if (const auto grid = object.find("grid")) {
    read_grid(*grid, entry);
  } else {
    object.refuse("the map has nothing to be made from", R"(add a "grid", a "file" or a "seed")");
  }
}

constexpr std::string_view terrain_names[] = {"key",  "sprite",   "on",      "walkable", "texture",
                                              "size", "variants", "palette", "colors",   "evenLight",
                                              "grid", "pick",     "side",    "swap"};

}  // namespace

std::span<const Field<Wishes>> map_fields() { return fields_of_map; }
std::span<const std::string_view> terrain_field_names() { return terrain_names; }

Terrains read_terrains(Json list) {
  Terrains terrains;
  std::set<std::string_view> keys;
  for (const Json object : list.items("a list of terrains, [{\"key\": ...}]", 0, most_terrains)) {
    const std::string_view key = read_name(object.at("key"));
    if (!keys.insert(key).second)
      object.refuse(fmt::format("two terrains have the key {}", in_quotes(key)), "rename one");
    auto& rules = terrains.rules;
    const int index = static_cast<int>(std::ranges::find(rules, key, &mapping::TerrainRule::name) - rules.begin());
    if (index == std::ssize(rules)) rules.push_back({std::string(key)});
    if (const auto sprite = object.find("sprite")) {
      terrains.sprites.resize(terrains.rules.size());
      terrains.sprites[index] = sprite->text();
    }
    if (const auto walkable = object.find("walkable")) rules[index].walkable = walkable->boolean();
    if (const auto on = object.find("on")) {
      rules[index].on.reset();
      if (on->kind() != JsonKind::null) rules[index].on = read_terrain(*on, std::span(rules).first(index));
    }
    for (const Json member : object.members()) {
      if (std::ranges::count(terrain_names, member.name()) == 0) warn_of_unknown(member, terrain_names);
    }
  }
  return terrains;
}

void read_maps(Json list, ManifestData& data) {
  std::set<std::string> keys;
  for (const Json object : list.items("a list of maps, [{\"key\": ...}]", 0, limits::manifest_maps)) {
    MapEntry entry{std::string(read_name(object.at("key"))),
                   {fmt::format("maps[{}]", data.maps.size()), object.line()}};
    if (!keys.insert(entry.key).second) {
      object.refuse(fmt::format("two maps have the key {}", in_quotes(entry.key)), "rename one");
    }
    read_map(object, data.terrains, entry);
    if (object.document().error) return;
    data.maps.push_back(std::move(entry));
  }
}

}  // namespace kiln
