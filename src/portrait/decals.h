#pragma once

#include "spritekiln/portrait.h"

namespace kiln::faces {

/// The side of a scar on a body of this size. It is odd, so that the scar has a middle pixel.
[[nodiscard]] int scar_side(Size body);

/// A built-in scar, `side` pixels square. Its alpha is how strongly it tints the skin. Its lines are dark on pale
/// skin, and pale on dark.
[[nodiscard]] Image draw_decal(ScarKind kind, int side, bool pale_skin);

/// Whether the body is pale, on the whole, in the square of `side` pixels round `at`.
[[nodiscard]] bool is_pale(const Image& face, Point at, int side);

/// Lays a decal on the body with its middle on `at`, leaving the alpha and the outline as they are.
void apply_decal(Image& face, const Image& decal, Point at, bool mirrored);

}  // namespace kiln::faces
