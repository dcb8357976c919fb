#include "export/cells.h"

#include <algorithm>

#include "export/writers.h"
#include "manifest/compass.h"

namespace kiln::exports {

Image whole_frame(const Atlas& atlas, const Sprite& sprite, const Cell& cell) {
  Image box(sprite.size);
  if (!cell.rect.empty()) box.paste(atlas.pixels(cell), cell.offset.x, cell.offset.y);
  if (atlas.premultiplied) std::ranges::transform(box.pixels(), box.pixels().begin(), unpremultiplied);
  return box;
}

std::optional<std::string_view> facing_name(const Sprite& sprite, int heading) {
  if (sprite.headings == 1 || compass::points % sprite.headings != 0) return std::nullopt;
  return compass::names[heading * compass::points / sprite.headings];
}

}  // namespace kiln::exports
