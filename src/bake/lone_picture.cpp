#include "bake/lone_picture.h"

#include "spritekiln/clean.h"

namespace kiln {

LonePicture without_backdrop(Image picture) {
  if (std::ranges::any_of(picture.pixels(), [](Rgba color) { return color.a < 255; })) return {std::move(picture)};
  Result<Cleaned> cleaned = clean(picture, {.frames = 1, .shadow = Shadow::remove, .trim = true});
  if (!cleaned || cleaned->report.background == "none") return {std::move(picture)};
  return {std::move(cleaned->frames.front()), true};
}

}  // namespace kiln
