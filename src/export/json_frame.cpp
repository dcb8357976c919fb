#include "export/json_frame.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fail.h"
#include "manifest/json.h"
#include "spritekiln/atlas_json.h"

namespace kiln::exports {

std::string frame_members(const Frame& frame) {
  const Sprite& sprite = *frame.sprite;
  const Rect rect = frame.cell.rect;
  std::string members =
      fmt::format(R"("frame": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "rotated": false, "trimmed": {}, )"
                  R"("spriteSourceSize": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "sourceSize": {{"w": {}, "h": {}}}, )"
                  R"("anchor": {{"x": {}, "y": {}}})",
                  rect.x, rect.y, rect.w, rect.h, frame.trimmed(), frame.cell.offset.x, frame.cell.offset.y, rect.w,
                  rect.h, sprite.size.w, sprite.size.h, sprite.pivot.x / std::max(1, sprite.size.w),
                  sprite.pivot.y / std::max(1, sprite.size.h));
  if (const auto mount = frame.mount()) {
    members += fmt::format(R"(, "mount": {{"x": {}, "y": {}}})", mount->x, mount->y);
  }
  if (sprite.scale != 1) members += fmt::format(R"(, "scale": {})", sprite.scale);
  return members;
}

std::string page_members(const Atlas& atlas, std::size_t page) {
  return fmt::format(R"("image": "{}", "format": "RGBA8888", "size": {{"w": {}, "h": {}}}{})", page_file_name(page),
                     atlas.pages[page].width(), atlas.pages[page].height(),
                     atlas.premultiplied ? R"(, "premultipliedAlpha": true)" : "");
}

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
