#include "bake/lone_picture.h"

#include "spritekiln/clean.h"

namespace kiln {

LonePicture without_backdrop(Image picture, std::optional<bool> finished) {
  const bool has_alpha = std::ranges::any_of(picture.pixels(), [](Rgba color) { return color.a < 255; });
  if (finished.value_or(has_alpha)) return {std::move(picture)};
  Result<Cleaned> cleaned = clean(picture, {.frames = 1, .shadow = Shadow::remove, .trim = true, .finished = finished});
  if (!cleaned) return {std::move(picture)};
  if (cleaned->report.background != "none") return {std::move(cleaned->frames.front()), true};
  const auto doubt = std::ranges::find(cleaned->warnings, "finished", &Diagnostic::field);
  return {std::move(picture), false, doubt == cleaned->warnings.end() ? std::nullopt : std::optional(*doubt)};
}

}  // namespace kiln
