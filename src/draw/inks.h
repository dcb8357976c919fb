#pragma once

#include <cstdint>
#include <span>

#include "spritekiln/color.h"
#include "spritekiln/ink.h"

namespace kiln {

inline constexpr Rgba shadow_color{0, 0, 0, 96};

[[nodiscard]] constexpr std::uint8_t index_of(Ink ink) { return static_cast<std::uint8_t>(ink); }

/// Part of the drawing itself, as opposed to empty space or a shadow on it.
[[nodiscard]] constexpr bool is_solid(std::uint8_t index) {
  return index != index_of(Ink::clear) && index != index_of(Ink::shadow);
}

/// The colour of each ink, by index: the built-in ones, then `own_colors`.
[[nodiscard]] Palette full_palette(std::span<const Rgba> own_colors);

/// The next shade up, or `ink` itself when there is none. Own colours shade only into each other, so that a program
/// with its own palette stays within it.
[[nodiscard]] Ink lighter_than(Ink ink, std::span<const Rgba> own_colors);
[[nodiscard]] Ink darker_than(Ink ink, std::span<const Rgba> own_colors);

}  // namespace kiln
