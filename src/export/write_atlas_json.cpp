#include <fmt/core.h>

#include "export/atlas_format.h"
#include "export/listed_files.h"
#include "export/marker_json.h"
#include "manifest/json_writer.h"
#include "spritekiln/atlas_json.h"

namespace kiln {
namespace {

JsonText pair_of(Position at) { return JsonText::list({at.x, at.y}); }

JsonText::Member describe_animation(const Animation& animation) {
  return {animation.name, JsonText::object({{"frames", animation.frames},
                                            {"durations", animation.durations},
                                            {"play", atlas_format::play_names[static_cast<int>(animation.play)]}})};
}

JsonText describe_cells(const Sprite& sprite) {
  const int per_team = sprite.headings * sprite.frames;
  JsonText team;
  int index = 0;
  return JsonText::lines("\n        ", sprite.cells, [&](const Cell& cell) {
    const int in_team = index % per_team;
    if (in_team == 0 && !sprite.teams.empty()) team = sprite.teams[index / per_team];
    ++index;
    JsonText line = JsonText::object();
    line.add("team", team).add("heading", in_team / sprite.frames).add("frame", in_team % sprite.frames);
    line.add("page", cell.page).add("x", cell.rect.x).add("y", cell.rect.y).add("w", cell.rect.w).add("h", cell.rect.h);
    line.add("ox", cell.offset.x).add("oy", cell.offset.y);
    return line;
  });
}

JsonText::Member describe_sprite(const Sprite& sprite) {
  constexpr std::string_view margin = "\n      ";
  JsonText json = JsonText::object();
  json.new_line(margin).add("source", atlas_format::source_names[static_cast<int>(sprite.source)]);
  json.add_members_of(sprite.size).add("pivot", pair_of(sprite.pivot)).add("scale", sprite.scale);
  json.add("frames", sprite.frames).add("headings", sprite.headings).add("teams", sprite.teams);
  if (!sprite.mounts.empty()) json.new_line(margin).add("mounts", JsonText::list(sprite.mounts, pair_of));
  add_markers(json, sprite, margin, [](const Marker& marker) { return JsonText::list(marker.places, describe_place); });
  json.new_line(margin).add("anims", JsonText::lines("\n        ", sprite.animations, describe_animation));
  json.new_line(margin).add("cells", describe_cells(sprite)).new_line("\n    ");
  return {sprite.key, std::move(json)};
}

JsonText describe_paths(const auto& paths) {
  JsonText json = JsonText::object();
  for (const auto& [key, path] : paths) json.new_line("\n    ").add(key, path);
  return json;
}

}  // namespace

std::string page_file_name(std::size_t page) { return fmt::format("atlas-{}.png", page); }

std::string write_atlas_json(const Atlas& atlas) { return write_atlas_json(atlas, notes_of(atlas.pages), {}, {}); }

std::string write_atlas_json(const Atlas& atlas, std::span<const PageNote> pages, std::span<const ListedFile> files,
                             const AssetPaths& paths) {
  const auto describe_team = [](const Team& team) {
    return JsonText::object({{"name", team.name}, {"color", to_hex(team.color)}});
  };
  std::size_t index = 0;
  const auto describe_page = [&](const PageNote& page) {
    return JsonText::object({{"image", page_file_name(index++)}})
        .add_members_of(page.size)
        .add("hash", fmt::format("{:016x}", page.hash));
  };
  // listed_files.cpp and listing_seal.cpp find their places by these line breaks.
  JsonText json = JsonText::object();
  json.new_line("\n  ").add(
      {{"format", atlas_format::name}, {"version", atlas_format::version}, {"premultiplied", atlas.premultiplied}});
  json.new_line("\n  ").add("teams", JsonText::list(atlas.teams, describe_team));
  json.new_line("\n  ").add("pages", JsonText::lines("\n    ", pages, describe_page));
  if (!files.empty()) json.new_line("\n  ").add("files", describe_listed_files(files));
  json.new_line("\n  ").add("sprites", JsonText::lines("\n    ", atlas.sprites, describe_sprite));
  json.new_line("\n  ").add({{"sounds", describe_paths(paths.sounds)}, {"maps", describe_paths(paths.maps)}});
  return json.new_line("\n").text() + '\n';
}

}  // namespace kiln
