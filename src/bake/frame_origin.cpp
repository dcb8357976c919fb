#include "bake/frame_origin.h"

#include <algorithm>

#include "bake/art_limits.h"

namespace kiln {
namespace {

constexpr Rect unit_square{0, 0, 1, 1};

}  // namespace

FrameOrigin origin_of(const std::string& path, const cleaning::Reading& sheet, int drawing, bool flipped) {
  const Rect box = sheet.report.boxes[drawing];
  FrameOrigin origin{.file = path, .box = box, .cleaned = !sheet.final_art};
  // A cleaned drawing fills its box, and a finished one lies somewhere in its cell.
  const Rect drawn = sheet.final_art ? intersect(sheet.figures[drawing].box(), box) : box;
  if (!drawn.empty()) origin.placed = Affine::between(drawn.moved(-box.x, -box.y), unit_square);
  if (flipped) origin.placed = origin.placed.then(Affine::flip(1));
  return origin;
}

void add_slices(FrameOrigin& origin, const Recording& recording, int drawing) {
  // A file's frames are read as if they lay side by side.
  const Affine into_box = Affine::move(drawing * recording.width - origin.box.x, -origin.box.y);
  for (const Marker& slice : recording.markers) {
    origin.slices.push_back({slice.kind, slice.name, mapped(slice.places[drawing], into_box)});
  }
}

void land_origins(Art& art) {
  const auto& frames = std::get<std::vector<Image>>(art.frames);
  const int count = frame_count(art);
  std::vector<int> blank;
  std::optional<Affine> any;
  for (int at = 0; at < std::ssize(art.origins); ++at) {
    FrameOrigin& origin = art.origins[at];
    origin.number = at % count;
    const Rect drawn = content_bounds(frames[at]);
    if (drawn.empty()) {
      blank.push_back(at);
      continue;
    }
    origin.placed = origin.placed.then(Affine::between(unit_square, drawn));
    if (!any) any = origin.placed;
  }
  for (const int at : blank) art.origins[at].placed = any.value_or(Affine());
}

}  // namespace kiln
