#pragma once

#include "matte/judging.h"

/// What a patch's own shape and colour say of it, whatever the network thinks.
namespace kiln::cleaning {

enum class Sameness : std::uint8_t { near, same, chequered };

/// Whether art lies close by at this share of the shape's ends, from side to side and from top to bottom.
[[nodiscard]] bool is_hemmed_in(const Judging& sheet, const Shape& shape, int percent);

/// Whether three in four ends of the shape's rows are at bold art or in the open, and not in pale art that it may be
/// part of.
[[nodiscard]] bool has_sharp_ends(const Judging& sheet, const Shape& shape);

/// Paint may be near the backdrop's colour, but is not the very same unless both are white or black. Nor does it
/// have a checker's two shades.
[[nodiscard]] Sameness sameness_of(const Judging& sheet, const Shape& patch);

/// Whether ink floats in the patch, as eyes do in a face. A gap is empty.
[[nodiscard]] bool has_islands(const Judging& sheet, const Shape& patch);

}  // namespace kiln::cleaning
