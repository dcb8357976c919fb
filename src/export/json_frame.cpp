#include "export/json_frame.h"

#include <fmt/core.h>

#include <algorithm>

#include "spritekiln/atlas_json.h"

namespace kiln::exports {

std::string frame_members(const Frame& frame) {
  const auto& [page, rect, offset] = frame.cell;
  std::string members =
      fmt::format(R"("frame": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "rotated": false, "trimmed": {}, )"
                  R"("spriteSourceSize": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "sourceSize": {{"w": {}, "h": {}}})",
                  rect.x, rect.y, rect.w, rect.h, frame.trimmed(), offset.x, offset.y, rect.w, rect.h,
                  frame.sprite->size.w, frame.sprite->size.h);
  if (const auto mount = frame.mount())
    members += fmt::format(R"(, "mount": {{"x": {}, "y": {}}})", mount->x, mount->y);
  return members;
}

std::string anchor_object(const Sprite& sprite) {
  return fmt::format(R"({{"x": {}, "y": {}}})", sprite.pivot.x / std::max(1, sprite.size.w),
                     sprite.pivot.y / std::max(1, sprite.size.h));
}

std::string page_members(const Atlas& atlas, std::size_t page) {
  return fmt::format(R"("image": "{}", "format": "RGBA8888", "size": {{"w": {}, "h": {}}})", page_file_name(page),
                     atlas.pages[page].width(), atlas.pages[page].height());
}

}  // namespace kiln::exports
