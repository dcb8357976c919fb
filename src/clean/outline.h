#pragma once

#include <optional>

#include "spritekiln/image.h"

namespace kiln::cleaning {

/// From here up a pixel is the figure itself, and not its shadow or glow.
inline constexpr int solid_alpha = 200;

/// Whether the pixel is solid, and one beside it is not.
[[nodiscard]] bool on_rim(const Image& image, int x, int y);

[[nodiscard]] bool is_outline_dark(Rgba color);

/// The usual colour of the figure's dark outline, if it has one.
[[nodiscard]] std::optional<Rgba> outline_of(const Image& image);

/// Paints the figure's outermost pixels in `ink`.
void ink_rim(Image& image, Rgba ink);

/// Draws `ink` all round the figure, which has a pixel of room on each side.
void ring(Image& image, Rgba ink);

}  // namespace kiln::cleaning
