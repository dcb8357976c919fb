#pragma once

#include <string_view>

#include "spritekiln/color.h"

/// Layer blending, rounded as Aseprite rounds it. Modes have the numbers of the file format.
namespace kiln::codec::aseprite {

/// `a` × `b` / 255.
[[nodiscard]] constexpr int scaled(int a, int b) {
  const int product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/// The name of a mode that `blend` lacks, and otherwise empty.
[[nodiscard]] std::string_view missing_blend_mode(int mode);

[[nodiscard]] Rgba blend(Rgba top, Rgba under, int opacity, int mode);

}  // namespace kiln::codec::aseprite
