#include "export/json_frame.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fail.h"
#include "export/marker_json.h"
#include "manifest/json.h"
#include "spritekiln/atlas_json.h"

namespace kiln::exports {

JsonText frame_members(const Frame& frame) {
  const Sprite& sprite = *frame.sprite;
  const Rect rect = frame.cell.rect;
  JsonText json = JsonText::object(
      {{"frame", rect},
       {"rotated", false},
       {"trimmed", frame.trimmed()},
       {"spriteSourceSize", Rect{frame.cell.offset.x, frame.cell.offset.y, rect.w, rect.h}},
       {"sourceSize", sprite.size},
       {"anchor", Position{sprite.pivot.x / std::max(1, sprite.size.w), sprite.pivot.y / std::max(1, sprite.size.h)}}});
  if (const auto mount = frame.mount()) json.add("mount", *mount);
  if (sprite.scale != 1) json.add("scale", sprite.scale);
  add_markers(json, sprite, "", [&](const Marker& marker) { return describe_place(frame.place_of(marker)); });
  return json;
}

JsonText page_members(const Catalog& catalog, std::size_t page) {
  JsonText json =
      JsonText::object({{"image", page_file_name(page)}, {"format", "RGBA8888"}, {"size", catalog.pages[page]}});
  if (catalog.atlas->premultiplied) json.add("premultipliedAlpha", true);
  return json;
}

JsonText maker_members() { return JsonText::object({{"app", "spritekiln"}, {"version", "1"}}); }

int duration_of(const Track& track, std::size_t step) { return std::max(1, track.animation->durations[step]); }

Result<void> refuse_names(const Catalog& catalog, std::span<const std::string_view> reserved) {
  for (const std::string_view name : reserved) {
    if (std::ranges::count(catalog.frames, name, &Frame::name) +
            std::ranges::count(catalog.tracks, name, &Track::name) >
        0) {
      return fail(fmt::format("the engine's loader uses the name {} itself", in_quotes(name)),
                  "give the sprite another key");
    }
  }
  return {};
}

}  // namespace kiln::exports
