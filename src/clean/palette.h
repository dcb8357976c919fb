#pragma once

#include <span>

#include "clean/measures.h"

namespace kiln::cleaning {

/// One palette of opaque colours for all the frames: the shades that the art really has, with their noise taken
/// out, and at most `most` of them besides its team paint.
[[nodiscard]] Palette fit_palette(std::span<const Image> frames, int most);

/// The `most` colours of `palette` that serve the frames best.
[[nodiscard]] Palette narrow_palette(std::span<const Image> frames, const Palette& palette, int most);

/// Gives each pixel the nearest colour of `palette`, and keeps its alpha. Team paint stays team paint, in the
/// standard three shades where `palette` has none, and nothing else becomes it.
void apply_palette(std::span<Image> frames, const Palette& palette);

}  // namespace kiln::cleaning
