#include "export/tile_sheets.h"

#include <fmt/core.h>

#include "export/json_frame.h"
#include "export/sprite_files.h"

namespace kiln::exports {
namespace {

using tiled::TilesetNumbers;

/// Fills one sheet.
class TilePlacer {
 public:
  TilePlacer(TileSheet& sheet, TilesetNumbers& numbers) : sheet_(sheet), numbers_(numbers) {}

  int animation_number(const std::string& name) { return number_in(numbers_.animations, name); }
  int picture_number(const std::string& name) { return number_in(numbers_.pictures, name); }

  tiled::Tile& place(int number, const std::string& name, const Frame& frame) {
    tiled::Tile tile{.id = number, .properties = {{"name", name}}};
    if (const auto mount = frame.mount()) {
      tile.properties.push_back({"mountX", mount->x});
      tile.properties.push_back({"mountY", mount->y});
    }
    if (frame.sprite->scale != 1) tile.properties.push_back({"scale", frame.sprite->scale});
    for (const Marker& marker : frame.sprite->markers) {
      if (!frame.place_of(marker).empty()) tile.shapes.push_back({marker.name, frame.place_of(marker)});
    }
    sheet_.count = numbers_.count;
    return (sheet_.places[number] = {std::move(tile), &frame}).tile;
  }

  void place(int number, const std::string& name, const Track& track, const Catalog& catalog) {
    tiled::Tile& tile = place(number, name, catalog.frames[track.frames.front()]);
    tile.properties.push_back({"loop", track.animation->play != Play::once});
    for (const std::size_t step : track.cycle()) {
      tile.animation.push_back({picture_number(catalog.frames[track.frames[step]].name), duration_of(track, step)});
    }
  }

  /// The number that `name` had, if nothing is shown there now.
  [[nodiscard]] std::optional<int> vacant(const TilesetNumbers::ByName& names, const std::string& name) const {
    const auto found = names.find(name);
    if (found == names.end() || sheet_.places.contains(found->second)) return std::nullopt;
    return found->second;
  }

 private:
  int number_in(TilesetNumbers::ByName& names, const std::string& name) {
    const auto [entry, fresh] = names.try_emplace(name, numbers_.count);
    if (fresh) ++numbers_.count;
    return entry->second;
  }

  TileSheet& sheet_;
  TilesetNumbers& numbers_;
};

/// A name has a team, a heading or a `last` part only while its sprite has several, so a tile is renamed as those come
/// and go. These are the names that it may have had.
std::vector<std::string> former_names(const Sprite& sprite, int team, int heading, const std::string& last,
                                      bool last_is_first) {
  std::vector<std::string> names = {sprite.key};
  const auto add_part = [&](const std::string& part, bool is_first) {
    const std::size_t shorter = names.size();
    for (std::size_t index = 0; index < shorter; ++index) {
      if (is_first) names.push_back(names[index]);
      names[index] += '/' + part;
    }
  };
  if (!sprite.teams.empty()) add_part(sprite.teams[team], team == 0);
  add_part(fmt::format("h{}", heading), heading == 0);
  add_part(last, last_is_first);
  return names;
}

/// Keeps a map that was painted with the old names from going blank.
void fill_renamed_tiles(const Catalog& catalog, const SpriteFiles& files, const TilesetNumbers& numbers,
                        TilePlacer& placer) {
  const Sprite& sprite = *files.sprite;
  for (const Track& track : files.tracks) {
    const bool first = track.animation == &sprite.animations.front();
    for (const std::string& name : former_names(sprite, track.team, track.heading, track.animation->name, first)) {
      if (const auto number = placer.vacant(numbers.animations, name)) placer.place(*number, name, track, catalog);
    }
  }
  for (const Frame& frame : files.frames) {
    const std::string index = std::to_string(frame.index);
    for (const std::string& name : former_names(sprite, frame.team, frame.heading, index, frame.index == 0)) {
      if (const auto number = placer.vacant(numbers.pictures, name)) placer.place(*number, name, frame);
    }
  }
}

/// An animation belongs to a tile, and a frame may begin several, so each gets a tile of its own. Those are numbered
/// first.
TileSheet sheet_of(const Catalog& catalog, const SpriteFiles& files, TilesetNumbers& numbers) {
  const Sprite& sprite = *files.sprite;
  TileSheet sheet{.name = sprite.key, .path = files.path, .box = sprite.size, .pivot = sprite.pivot};
  TilePlacer placer(sheet, numbers);
  for (const Track& track : files.tracks) {
    if (!track.still()) placer.animation_number(track.name);
  }
  for (const Frame& frame : files.frames) placer.place(placer.picture_number(frame.name), frame.name, frame);
  for (const Track& track : files.tracks) {
    if (!track.still()) placer.place(placer.animation_number(track.name), track.name, track, catalog);
  }
  if (std::ssize(sheet.places) < numbers.count) fill_renamed_tiles(catalog, files, numbers, placer);
  return sheet;
}

}  // namespace

/// Plain pictures of one size share a tileset, as a folder of terrain should. A sprite that becomes one, or ceases to
/// be one, stays in its old tileset as well.
std::vector<TileSheet> sort_into_tile_sheets(const Catalog& catalog, tiled::TileNumbers& numbers) {
  std::vector<TileSheet> sheets;
  std::map<std::string, TileSheet> stills;
  for (const SpriteFiles& files : split_by_sprite(catalog)) {
    const Sprite& sprite = *files.sprite;
    const Position center = center_of(sprite.size);
    const bool plain = files.tracks.size() == 1 && files.tracks.front().still() && sprite.pivot == center;
    const std::string& own = sprite.key.starts_with(tiled::stills_prefix) ? files.path : sprite.key;
    if (!plain || numbers.contains(own)) sheets.push_back(sheet_of(catalog, files, numbers[own]));

    const std::string shared = fmt::format("{}{}x{}", tiled::stills_prefix, sprite.size.w, sprite.size.h);
    if (!plain && !(numbers.contains(shared) && numbers[shared].pictures.contains(sprite.key))) continue;
    TileSheet& sheet = stills.try_emplace(shared, TileSheet{shared, shared, sprite.size, center}).first->second;
    TilePlacer placer(sheet, numbers[shared]);
    placer.place(placer.picture_number(sprite.key), sprite.key, files.frames.front());
  }
  for (auto& [name, sheet] : stills) sheets.push_back(std::move(sheet));
  return sheets;
}

}  // namespace kiln::exports
