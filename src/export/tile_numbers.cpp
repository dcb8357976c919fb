#include "export/tile_numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln::tiled {
namespace {

constexpr std::string_view record_format = "spritekiln-tiles";
constexpr int record_version = 1;
/// No image could hold more.
constexpr int most_tiles = limits::image_pixels;

/// One on each line and the newest last, which keeps a diff small.
void add_names(JsonText& tileset, std::string_view kind, const TilesetNumbers::ByName& names) {
  if (names.empty()) return;
  std::map<int, std::string_view> in_order;
  for (const auto& [name, number] : names) in_order[number] = name;
  const auto describe = [](const auto& tile) { return JsonText::Member(tile.second, tile.first); };
  tileset.new_line("\n      ").add(kind, JsonText::lines("\n        ", in_order, describe));
}

TilesetNumbers read_numbers(const Json& tileset) {
  TilesetNumbers numbers{.count = tileset.at("count").integer(0, most_tiles)};
  std::map<int, std::string_view> owners;
  for (const auto& [kind, names] : {std::pair("animations", &numbers.animations), {"pictures", &numbers.pictures}}) {
    const std::optional<Json> tiles = tileset.find(kind);
    if (!tiles) continue;
    for (const Json tile : tiles->members()) {
      const int number = tile.integer(0, most_tiles - 1);
      if (const auto [owner, fresh] = owners.emplace(number, tile.name()); !fresh) {
        tile.refuse(fmt::format("{} has the number {} too", in_quotes(owner->second), number),
                    "delete the line of the one that no map uses yet, and it gets a new number");
      }
      names->emplace(tile.name(), number);
      numbers.count = std::max(numbers.count, number + 1);
    }
  }
  return numbers;
}

std::vector<Json> all_items(const Json& list) {
  return list.items("a list", 0, std::numeric_limits<std::size_t>::max());
}

std::optional<Json> find_property(const Json& owner, std::string_view name) {
  const std::optional<Json> properties = owner.find("properties");
  if (!properties) return std::nullopt;
  for (const Json property : all_items(*properties)) {
    if (property.at("name").text() == name) return property.at("value");
  }
  return std::nullopt;
}

}  // namespace

std::string write_tile_numbers(const TileNumbers& numbers) {
  const JsonText tilesets = JsonText::lines("\n    ", numbers, [](const auto& named) {
    JsonText tileset = JsonText::object().new_line("\n      ").add("count", named.second.count);
    add_names(tileset, "animations", named.second.animations);
    add_names(tileset, "pictures", named.second.pictures);
    return JsonText::Member(named.first, tileset.new_line("\n    "));
  });
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("format", record_format).add("version", record_version);
  return json.new_line("\n  ").add("tilesets", tilesets).new_line("\n").text() + '\n';
}

Result<TileNumbers> parse_tile_numbers(std::string_view text, const std::string& file) {
  Result<JsonDocument> document = parse_json(text, file);
  if (!document) return fail(document.error());
  const Json root(*document);
  if (const auto format = root.find("format"); !format || !format->is_text() || format->text() != record_format) {
    return fail({.file = file,
                 .cause = "this is not a record of Tiled's tile numbers, which needs this name",
                 .mend = "move it away"});
  }
  root.at("version").check_version(record_version);
  TileNumbers numbers;
  for (const Json tileset : root.at("tilesets").members()) numbers.emplace(tileset.name(), read_numbers(tileset));
  if (document->error) return fail(*document->error);
  return numbers;
}

TileNumbers numbers_in_tileset(std::string_view text) {
  Result<JsonDocument> document = parse_json(text, "");
  if (!document) return {};
  const Json root(*document);
  if (!find_property(root, "pivotX")) return {};
  TilesetNumbers numbers{.count = root.at("tilecount").integer(1, most_tiles)};
  for (const Json tile : all_items(root.at("tiles"))) {
    const std::optional<Json> name = find_property(tile, "name");
    // Not `animation`, which a user may have given a still in Tiled.
    TilesetNumbers::ByName& names = find_property(tile, "loop") ? numbers.animations : numbers.pictures;
    if (name) names.emplace(name->text(), tile.at("id").integer(0, numbers.count - 1));
  }
  std::string_view name = root.at("name").text();
  if (const std::string_view image = root.at("image").text(); name.starts_with(stills_prefix)) {
    name = image.substr(0, image.rfind('.'));
  }
  if (document->error) return {};
  return {{std::string(name), std::move(numbers)}};
}

void extend_numbers(TileNumbers& numbers, const TileNumbers& other) {
  for (const auto& [name, theirs] : other) {
    TilesetNumbers& ours = numbers[name];
    for (const auto kind : {&TilesetNumbers::animations, &TilesetNumbers::pictures}) {
      for (const auto& tile : theirs.*kind) {
        if (tile.second >= ours.count) (ours.*kind).insert(tile);
      }
    }
    ours.count = std::max(ours.count, theirs.count);
  }
}

}  // namespace kiln::tiled
