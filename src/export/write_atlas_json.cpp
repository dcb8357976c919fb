#include <fmt/compile.h>
#include <fmt/format.h>

#include <iterator>

#include "export/atlas_format.h"
#include "export/listed_files.h"
#include "export/write_each.h"
#include "manifest/json.h"
#include "spritekiln/atlas_json.h"

namespace kiln {
namespace {

std::string point(Position at) { return fmt::format("[{}, {}]", at.x, at.y); }

void write_animation(std::string& out, const Animation& animation) {
  out += fmt::format(R"({}: {{"frames": [{}], "durations": [{}], "play": "{}"}})", json_string(animation.name),
                     fmt::join(animation.frames, ", "), fmt::join(animation.durations, ", "),
                     atlas_format::play_names[static_cast<int>(animation.play)]);
}

void write_cells(std::string& out, const Sprite& sprite) {
  const int per_team = sprite.headings * sprite.frames;
  std::string team = "null";
  int index = 0;
  fmt::memory_buffer line;
  write_each(out, sprite.cells, "\n        ", [&](const Cell& cell) {
    const int in_team = index % per_team;
    if (in_team == 0 && !sprite.teams.empty()) team = json_string(sprite.teams[index / per_team]);
    ++index;
    line.clear();
    fmt::format_to(fmt::appender(line),
                   FMT_COMPILE(R"({{"team": {}, "heading": {}, "frame": {}, "page": {}, )"
                               R"("x": {}, "y": {}, "w": {}, "h": {}, "ox": {}, "oy": {}}})"),
                   team, in_team / sprite.frames, in_team % sprite.frames, cell.page, cell.rect.x, cell.rect.y,
                   cell.rect.w, cell.rect.h, cell.offset.x, cell.offset.y);
    out.append(line.data(), line.size());
  });
}

void write_sprite(std::string& out, const Sprite& sprite) {
  out += json_string(sprite.key) + ": {\n      ";
  out += fmt::format(R"("source": "{}", "w": {}, "h": {}, "pivot": {}, "scale": {}, "frames": {}, "headings": {}, )",
                     atlas_format::source_names[static_cast<int>(sprite.source)], sprite.size.w, sprite.size.h,
                     point(sprite.pivot), sprite.scale, sprite.frames, sprite.headings);
  out += "\"teams\": [";
  write_each(out, sprite.teams, "", [&](const std::string& team) { out += json_string(team); });
  if (!sprite.mounts.empty()) {
    out += "],\n      \"mounts\": [";
    write_each(out, sprite.mounts, "", [&](Position mount) { out += point(mount); });
  }
  out += "],\n      \"anims\": {";
  write_each(out, sprite.animations, "\n        ", [&](const Animation& each) { write_animation(out, each); });
  out += "\n      },\n      \"cells\": [";
  write_cells(out, sprite);
  out += "\n      ]\n    }";
}

/// Slightly over, so that a large atlas's text is not moved as it grows.
std::size_t likely_length(const Atlas& atlas) {
  constexpr std::size_t cell_length = 128;
  constexpr std::size_t sprite_length = 384;
  std::size_t length = 0;
  for (const Sprite& sprite : atlas.sprites) length += sprite_length + sprite.cells.size() * cell_length;
  return length;
}

}  // namespace

std::string page_file_name(std::size_t page) { return fmt::format("atlas-{}.png", page); }

std::string write_atlas_json(const Atlas& atlas) { return write_atlas_json(atlas, {}, {}); }

std::string write_atlas_json(const Atlas& atlas, std::span<const ListedFile> files, const AssetPaths& paths) {
  std::string out;
  out.reserve(likely_length(atlas));
  out += fmt::format("{{\n  \"format\": \"{}\", \"version\": {}, \"premultiplied\": {},\n  \"teams\": [",
                     atlas_format::name, atlas_format::version, atlas.premultiplied);
  write_each(out, atlas.teams, "", [&](const Team& team) {
    out += fmt::format(R"({{"name": {}, "color": "{}"}})", json_string(team.name), to_hex(team.color));
  });
  out += "],\n  \"pages\": [";
  std::size_t index = 0;
  write_each(out, atlas.pages, "\n    ", [&](const Image& page) {
    out += fmt::format(R"({{"image": "{}", "w": {}, "h": {}, "hash": "{:016x}"}})", page_file_name(index++),
                       page.width(), page.height(), pixel_hash(page));
  });
  if (!files.empty()) out += "\n  ],\n  \"files\": [";
  write_each(out, files, "\n    ", [&](const ListedFile& file) {
    out += fmt::format(R"({{"name": {}, "hash": "{:016x}"}})", json_string(file.name), file.hash);
  });
  out += "\n  ],";
  out += atlas_format::sprites_line;
  write_each(out, atlas.sprites, "\n    ", [&](const Sprite& sprite) { write_sprite(out, sprite); });
  const auto write_path = [&](const auto& named) {
    out += json_string(named.first) + ": " + json_string(named.second);
  };
  out += "\n  },\n  \"sounds\": {";
  write_each(out, paths.sounds, "\n    ", write_path);
  out += "}, \"maps\": {";
  write_each(out, paths.maps, "\n    ", write_path);
  out += "}\n}\n";
  return out;
}

}  // namespace kiln
