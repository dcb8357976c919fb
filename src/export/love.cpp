// A Lua module that returns the frames and animations as a table, and calls nothing of LÖVE's.
#include <fmt/core.h>

#include "core/affine.h"
#include "export/json_frame.h"
#include "export/marker_json.h"
#include "export/write_each.h"
#include "export/writers.h"
#include "spritekiln/atlas_json.h"

namespace kiln::exports {
namespace {

/// An entry costs at most five of a function's constants, as a table of plain values is one.
constexpr std::size_t entries_in_a_part = 4'096;

constexpr std::string_view add_function = R"(
-- The lists come in parts, as LuaJIT allows a function only 65,536 constants.
local function add(list, part)
  for name, entry in pairs(part()) do list[name] = entry end
end
)";

/// With only the escapes that Lua 5.1 knows.
std::string lua_string(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == '"' || letter == '\\') out += '\\';
    out += byte < ' ' ? fmt::format("\\{:03}", byte) : std::string(1, letter);
  }
  return out + '"';
}

std::string markers_entry(const Frame& frame, MarkKind kind) {
  std::string out;
  for (const Marker& marker : frame.sprite->markers) {
    const Corners& place = frame.place_of(marker);
    if (marker.kind != kind || place.empty()) continue;
    const auto [x, y, w, h] = bounds_of(place);
    out += fmt::format("{}[{}] = {{x = {}, y = {}", out.empty() ? "" : ", ", lua_string(marker.name), x, y);
    if (kind == MarkKind::hitbox) {
      out += fmt::format(", w = {}, h = {}, polygon = {{", tidy_place(w), tidy_place(h));
      write_each(out, place, "", [&](Position at) { out += fmt::format("{}, {}", at.x, at.y); });
      out += '}';
    }
    out += '}';
  }
  return out.empty() ? out : fmt::format(", {} = {{{}}}", mark_kind_names[static_cast<int>(kind)], out);
}

std::string frame_entry(const Frame& frame) {
  const Sprite& sprite = *frame.sprite;
  const Cell& cell = frame.cell;
  std::string out = fmt::format(
      "[{}] = {{page = {}, x = {}, y = {}, w = {}, h = {}, ox = {}, oy = {}, box = {{{}, {}}}, pivot = {{{}, {}}}, "
      "scale = {}",
      lua_string(frame.name), cell.page + 1, cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h, cell.offset.x,
      cell.offset.y, sprite.size.w, sprite.size.h, sprite.pivot.x, sprite.pivot.y, sprite.scale);
  if (const auto mount = frame.mount()) out += fmt::format(", mount = {{{}, {}}}", mount->x, mount->y);
  return out + markers_entry(frame, MarkKind::point) + markers_entry(frame, MarkKind::hitbox) + '}';
}

std::string animation_entry(const Catalog& catalog, const Track& track) {
  const std::vector<std::size_t> cycle = track.cycle();
  std::int64_t length = 0;
  std::string out = fmt::format("[{}] = {{frames = {{", lua_string(track.name));
  write_each(out, cycle, "", [&](std::size_t step) { out += lua_string(catalog.frames[track.frames[step]].name); });
  out += "}, durations = {";
  write_each(out, cycle, "", [&](std::size_t step) {
    out += std::to_string(duration_of(track, step));
    length += duration_of(track, step);
  });
  return out + fmt::format("}}, length = {}, loop = {}}}", length, track.animation->play != Play::once);
}

template <class Item, class Entry>
void write_parts(std::string& out, std::string_view list, const std::vector<Item>& items, const Entry& entry_of) {
  for (std::size_t start = 0; start < items.size(); start += entries_in_a_part) {
    out += fmt::format("\nadd(atlas.{}, function() return {{\n", list);
    for (std::size_t index = start; index < std::min(items.size(), start + entries_in_a_part); ++index) {
      out += "  " + entry_of(items[index]) + ",\n";
    }
    out += "} end)\n";
  }
}

}  // namespace

Result<Export> write_love(const Catalog& catalog) {
  const Atlas& atlas = *catalog.atlas;
  std::string out = "-- Written by spritekiln. The next bake replaces it.\n\nlocal atlas = {\n  pages = {";
  std::size_t page = 0;
  write_each(out, atlas.pages, "", [&](const Image&) { out += lua_string(page_file_name(page++)); });
  out += fmt::format("}},\n  premultiplied = {},\n  frames = {{}},\n  animations = {{}},\n}}\n", atlas.premultiplied);
  out += add_function;
  write_parts(out, "frames", catalog.frames, frame_entry);
  write_parts(out, "animations", catalog.tracks, [&](const Track& track) { return animation_entry(catalog, track); });
  out += "\nreturn atlas\n";
  return Export{.files = {text_file("atlas.lua", out)}};
}

}  // namespace kiln::exports
