#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "core/affine.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "export/atlas_format.h"
#include "export/marker_json.h"
#include "manifest/json.h"
#include "spritekiln/atlas_json.h"

namespace kiln {
namespace {

/// Room for a bake's most cells, even after a formatter has given each number a line.
constexpr std::size_t longest_text = 1024 * limits::mebibyte;
constexpr int largest_int = std::numeric_limits<int>::max();
constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();
constexpr std::string_view bake_again = "bake the atlas again";

PageFile read_page(Json page) {
  PageFile file{page.at("image").file_path(),
                {page.at("w").integer(1, limits::image_side), page.at("h").integer(1, limits::image_side)}};
  constexpr std::size_t hash_digits = 16;
  const std::string hash(page.at("hash").text());
  const char* end = hash.data() + hash.size();
  if (hash.size() != hash_digits || std::from_chars(hash.data(), end, file.hash, 16).ptr != end) {
    page.at("hash").refuse_as_not("16 hexadecimal digits");
  }
  return file;
}

Position read_point(Json value) {
  const auto parts = value.items("[x, y]", 2, 2);
  if (parts.empty()) return {};
  return {parts[0].number(-largest_int, largest_int), parts[1].number(-largest_int, largest_int)};
}

Animation read_animation(Json value, int frames) {
  Animation animation{.name = std::string(value.name())};
  for (const Json frame : value.at("frames").items("a list of frames", 1, any_length)) {
    animation.frames.push_back(frame.integer(0, frames - 1));
  }
  const std::size_t count = animation.frames.size();
  for (const Json duration : value.at("durations").items("a duration for each frame", count, count)) {
    animation.durations.push_back(duration.integer(0, largest_int));
  }
  animation.play = static_cast<Play>(value.at("play").choice(atlas_format::play_names));
  return animation;
}

Cell read_cell(Json value, Size box, std::span<const PageFile> pages) {
  Cell cell;
  cell.rect.w = value.at("w").integer(0, box.w);
  cell.rect.h = value.at("h").integer(0, box.h);
  cell.offset = {value.at("ox").integer(0, box.w - cell.rect.w), value.at("oy").integer(0, box.h - cell.rect.h)};
  cell.rect.x = value.at("x").integer(0, limits::image_side);
  cell.rect.y = value.at("y").integer(0, limits::image_side);
  // An atlas of nothing but empty cells may have no pages.
  cell.page = value.at("page").integer(0, std::max(0, static_cast<int>(pages.size()) - 1));
  const Size page = pages.empty() ? Size{} : pages[cell.page].size;
  if (!cell.rect.empty() && (cell.rect.right() > page.w || cell.rect.bottom() > page.h)) {
    value.refuse(fmt::format("the cell lies outside its page of {}x{} px", page.w, page.h), bake_again);
  }
  return cell;
}

/// Cells say what they show, so they may come in any order.
void read_cells(Json list, std::span<const PageFile> pages, Sprite& sprite) {
  const std::size_t count = std::max<std::size_t>(1, sprite.teams.size()) * sprite.headings * sprite.frames;
  const auto values = list.items(fmt::format("{} cells, one for each team, heading and frame", count), count, count);
  sprite.cells.resize(values.size());
  std::vector<bool> seen(values.size());
  const std::vector<std::string_view> names(sprite.teams.begin(), sprite.teams.end());
  for (const Json value : values) {
    const std::size_t team = names.empty() ? 0 : value.at("team").choice(names);
    const int heading = value.at("heading").integer(0, sprite.headings - 1);
    const int frame = value.at("frame").integer(0, sprite.frames - 1);
    const std::size_t index = (team * sprite.headings + heading) * sprite.frames + frame;
    if (seen[index]) value.refuse("an earlier cell has the same team, heading and frame", bake_again);
    seen[index] = true;
    sprite.cells[index] = read_cell(value, sprite.size, pages);
    if (list.document().error) return;
  }
}

Corners read_place(Json value, MarkKind kind) {
  if (value.kind() == JsonKind::null) return {};
  const auto number = [](Json object, std::string_view name) {
    return object.at(name).number(-largest_int, largest_int);
  };
  const auto position = [&](Json object) { return Position{number(object, "x"), number(object, "y")}; };
  const Position corner = position(value);
  if (kind == MarkKind::point) return {corner};
  const std::optional<Json> polygon = value.find("polygon");
  if (!polygon) return mapped(Bounds{corner.x, corner.y, number(value, "w"), number(value, "h")}.corners(), {});
  Corners corners;
  for (const Json each : polygon->items("a list of corners", 3, limits::hitbox_corners))
    corners.push_back(position(each));
  return corners;
}

void read_markers(Json value, Sprite& sprite) {
  const std::size_t count = static_cast<std::size_t>(sprite.headings) * sprite.frames;
  for (const MarkKind kind : {MarkKind::point, MarkKind::hitbox}) {
    const std::optional<Json> named = value.find(mark_kind_names[static_cast<int>(kind)]);
    for (const Json list : named ? named->members() : std::vector<Json>()) {
      Marker& marker = sprite.markers.emplace_back(Marker{kind, std::string(list.name())});
      for (const Json place : list.items("a place for each heading and frame", count, count))
        marker.places.push_back(read_place(place, kind));
    }
  }
}

Sprite read_sprite(Json value, std::span<const PageFile> pages) {
  Sprite sprite{
      .key = std::string(value.name()),
      .source = static_cast<Source>(value.at("source").choice(atlas_format::source_names)),
      .size = {value.at("w").integer(0, limits::image_side), value.at("h").integer(0, limits::image_side)},
      .pivot = read_point(value.at("pivot")),
      .scale = value.at("scale").integer(1, limits::image_side),
      .frames = value.at("frames").integer(1, limits::sprite_frames),
      .headings = value.at("headings").integer(1, limits::sprite_headings),
  };
  for (const Json team : value.at("teams").items("a list of team names", 0, limits::sprite_teams)) {
    sprite.teams.emplace_back(team.text());
  }
  if (const auto mounts = value.find("mounts")) {
    for (const Json mount : mounts->items("a point for each heading", sprite.headings, sprite.headings)) {
      sprite.mounts.push_back(read_point(mount));
    }
  }
  read_markers(value, sprite);
  const Json anims = value.at("anims");
  for (const Json anim : anims.members()) sprite.animations.push_back(read_animation(anim, sprite.frames));
  if (sprite.animations.empty()) anims.refuse("the sprite has no animation", bake_again);
  read_cells(value.at("cells"), pages, sprite);
  return sprite;
}

AtlasFile read_atlas(Json root) {
  const auto format = root.find("format");
  if (!format || !format->is_text() || format->text() != atlas_format::name) {
    format.value_or(root).refuse(fmt::format("this is not a file of the format \"{}\"", atlas_format::name),
                                 "give the atlas.json that a bake wrote");
  }
  root.at("version").check_version(atlas_format::version);

  AtlasFile file;
  file.atlas.premultiplied = root.at("premultiplied").boolean();
  for (const Json team : root.at("teams").items("a list of teams", 0, limits::sprite_teams)) {
    file.atlas.teams.push_back({std::string(team.at("name").text()), team.at("color").color()});
  }
  for (const Json page : root.at("pages").items("a list of pages", 0, limits::bake_cells)) {
    file.pages.push_back(read_page(page));
  }
  for (const Json sprite : root.at("sprites").members()) {
    if (root.document().error) break;
    file.atlas.sprites.push_back(read_sprite(sprite, file.pages));
  }
  for (const auto& [name, paths] : {std::pair{"sounds", &file.paths.sounds}, {"maps", &file.paths.maps}}) {
    const std::optional<Json> listed = root.find(name);
    for (const Json path : listed ? listed->members() : std::vector<Json>())
      paths->emplace(path.name(), path.file_path());
  }
  std::ranges::sort(file.atlas.sprites, {}, &Sprite::key);
  return file;
}

}  // namespace

Result<AtlasFile> parse_atlas_json(std::string_view text, const std::string& file) {
  if (text.size() > longest_text) {
    return fail({.file = file,
                 .cause = fmt::format("the file is past the limit of {} MiB", longest_text / limits::mebibyte),
                 .mend = std::string(bake_again)});
  }
  Result<JsonDocument> document = parse_json(text, file);
  if (!document) return fail(std::move(document.error()));
  AtlasFile atlas = read_atlas(Json(*document));
  if (document->error) return fail(std::move(*document->error));
  return atlas;
}

}  // namespace kiln
