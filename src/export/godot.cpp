// For each sprite, a Godot 4 SpriteFrames resource and a scene that shows it.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/affine.h"
#include "core/fail.h"
#include "export/json_frame.h"
#include "export/marker_json.h"
#include "export/sprite_files.h"
#include "export/write_each.h"
#include "export/writers.h"
#include "manifest/json.h"
#include "spritekiln/atlas_json.h"

namespace kiln::exports {
namespace {

constexpr int texture_filter_nearest = 1;
constexpr int blend_mode_premultiplied = 4;

/// Godot reads JSON's escapes, but ends a string at a NUL and drops a byte-order mark from its start.
Result<void> check_godot_name(std::string_view name) {
  if (name.find('\0') == std::string_view::npos && !name.starts_with("\uFEFF")) return {};
  return fail(fmt::format("the name {} has a NUL or a byte-order mark, which Godot would drop", in_quotes(name)),
              "rename the sprite, team or animation");
}

std::string node_name(std::string key) {
  constexpr std::string_view forbidden = ".:@/\"%";
  std::ranges::replace_if(
      key,
      [&](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string_view::npos;
      },
      '_');
  return key;
}

/// The pages that the sprite's animations show, and a texture for each visible frame of theirs.
void write_textures(std::string& out, const Catalog& catalog, const SpriteFiles& files) {
  std::set<std::size_t> shown;
  std::set<int> pages;
  for (const Track& track : files.tracks) {
    for (const std::size_t index : track.frames) {
      const Cell& cell = catalog.frames[index].cell;
      if (cell.rect.empty()) continue;
      shown.insert(index - files.first_frame);
      pages.insert(cell.page);
    }
  }
  // Relative, so that the folder may lie anywhere in the project.
  std::string up = "../";
  for (auto depth = std::ranges::count(files.path, '/'); depth > 0; --depth) up += "../";
  for (const int page : pages) {
    out += fmt::format("[ext_resource type=\"Texture2D\" path=\"{}{}\" id=\"page_{}\"]\n\n", up, page_file_name(page),
                       page);
  }
  const Size box = files.sprite->size;
  for (const std::size_t index : shown) {
    const auto& [page, rect, offset] = files.frames[index].cell;
    out += fmt::format("[sub_resource type=\"AtlasTexture\" id=\"cell_{}\"]\natlas = ExtResource(\"page_{}\")\n", index,
                       page);
    // A margin's size is all that trimming removed, from both sides.
    out += fmt::format("region = Rect2({}, {}, {}, {})\nmargin = Rect2({}, {}, {}, {})\nfilter_clip = true\n\n", rect.x,
                       rect.y, rect.w, rect.h, offset.x, offset.y, box.w - rect.w, box.h - rect.h);
  }
}

void write_animation(std::string& out, const Catalog& catalog, const SpriteFiles& files, const Track& track) {
  // A frame lasts `duration` / `speed` seconds. Against the shortest, no duration falls under Godot's least.
  const std::vector<std::size_t> cycle = track.cycle();
  double shortest_ms = duration_of(track, 0);
  for (const std::size_t step : cycle) shortest_ms = std::min<double>(shortest_ms, duration_of(track, step));
  out += fmt::format(R"({{"name": &{}, "speed": {}, "loop": {}, "frames": [)", json_string(track.name),
                     1000 / shortest_ms, track.animation->play != Play::once);
  write_each(out, cycle, "\n", [&](std::size_t step) {
    const std::size_t index = track.frames[step];
    // A region with no size would show the whole page.
    const std::string texture = catalog.frames[index].cell.rect.empty()
                                    ? "null"
                                    : fmt::format(R"(SubResource("cell_{}"))", index - files.first_frame);
    out += fmt::format(R"({{"duration": {}, "texture": {}}})", duration_of(track, step) / shortest_ms, texture);
  });
  out += "\n]}";
}

std::string sprite_frames_text(const Catalog& catalog, const SpriteFiles& files) {
  std::string out = "[gd_resource type=\"SpriteFrames\" format=3]\n\n";
  write_textures(out, catalog, files);
  out += "[resource]\nanimations = [";
  write_each(out, files.tracks, "\n", [&](const Track& track) { write_animation(out, catalog, files, track); });
  return out + "\n]\n";
}

/// By name, then by animation: a place for each of its frames, from the pivot.
void write_markers(std::string& out, const Catalog& catalog, const SpriteFiles& files, MarkKind kind) {
  const Sprite& sprite = *files.sprite;
  std::vector<const Marker*> markers;
  for (const Marker& marker : sprite.markers) {
    if (marker.kind == kind) markers.push_back(&marker);
  }
  if (markers.empty()) return;
  const auto write_place = [&](const Corners& place) {
    out += place.empty() ? "null" : kind == MarkKind::point ? "Vector2(" : "PackedVector2Array(";
    write_each(out, mapped(place, Affine::move(-sprite.pivot.x, -sprite.pivot.y)), "",
               [&](Position at) { out += fmt::format("{}, {}", at.x, at.y); });
    if (!place.empty()) out += ')';
  };
  out += fmt::format("metadata/{} = {{", mark_kind_names[static_cast<int>(kind)]);
  write_each(out, markers, "\n", [&](const Marker* marker) {
    out += json_string(marker->name) + ": {";
    write_each(out, files.tracks, "\n", [&](const Track& track) {
      out += json_string(track.name) + ": [";
      write_each(out, track.cycle(), "",
                 [&](std::size_t step) { write_place(catalog.frames[track.frames[step]].place_of(*marker)); });
      out += ']';
    });
    out += "\n}";
  });
  out += "\n}\n";
}

std::string scene_text(const Catalog& catalog, const SpriteFiles& files, bool premultiplied) {
  const Sprite& sprite = *files.sprite;
  const auto from_pivot = [&](Position at) {
    return fmt::format("{}, {}", at.x - sprite.pivot.x, at.y - sprite.pivot.y);
  };
  std::string out =
      fmt::format("[gd_scene format=3]\n\n[ext_resource type=\"SpriteFrames\" path=\"{}.tres\" id=\"frames\"]\n\n",
                  last_part(files.path));
  if (premultiplied) {
    out += fmt::format("[sub_resource type=\"CanvasItemMaterial\" id=\"blend\"]\nblend_mode = {}\n\n",
                       blend_mode_premultiplied);
  }
  out += fmt::format("[node name={} type=\"AnimatedSprite2D\"]\ntexture_filter = {}\n",
                     json_string(node_name(sprite.key)), texture_filter_nearest);
  if (premultiplied) out += "material = SubResource(\"blend\")\n";
  // Godot refuses an animation that it is given before the frames.
  const Track& first = files.tracks.front();
  out += fmt::format("sprite_frames = ExtResource(\"frames\")\nanimation = &{}\n", json_string(first.name));
  if (!first.still()) out += fmt::format("autoplay = {}\n", json_string(first.name));
  out += fmt::format("centered = false\noffset = Vector2({})\nmetadata/key = {}\nmetadata/scale = {}\n", from_pivot({}),
                     json_string(sprite.key), sprite.scale);
  for (const MarkKind kind : {MarkKind::point, MarkKind::hitbox}) write_markers(out, catalog, files, kind);
  if (sprite.mounts.empty()) return out;
  out += "metadata/mounts = PackedVector2Array(";
  write_each(out, sprite.mounts, "", [&](Position mount) { out += from_pivot(mount); });
  return out + fmt::format(")\n\n[node name=\"Mount\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2({})\n",
                           from_pivot(sprite.mounts.front()));
}

}  // namespace

Result<Export> write_godot(const Catalog& catalog) {
  for (const Track& track : catalog.tracks) {
    if (auto held = check_godot_name(track.name); !held) return fail(held.error());
  }
  Export made;
  for (const SpriteFiles& files : split_by_sprite(catalog)) {
    made.files.push_back(text_file("godot/" + files.path + ".tres", sprite_frames_text(catalog, files)));
    made.files.push_back(
        text_file("godot/" + files.path + ".tscn", scene_text(catalog, files, catalog.atlas->premultiplied)));
  }
  return made;
}

}  // namespace kiln::exports
