#pragma once

#include <cstddef>
#include <cstdint>

namespace kiln {

/// What a canvas is drawn with: an index into its palette, or one of the two shading inks.
enum class Ink : std::uint8_t {
  clear,  ///< Nothing. Drawing with it erases.

  // The team ramp, which each team's colour replaces.
  team_darkest,
  team_dark,
  team,
  team_light,
  team_lightest,

  shadow,  ///< Translucent black on a clear pixel, and `darker` on any other.

  // DB32, in the order of `db32`.
  black,
  night,
  plum,
  bark,
  brown,
  orange,
  tan,
  sand,
  yellow,
  lime,
  green,
  teal,
  moss,
  olive,
  charcoal,
  navy,
  ocean,
  blue,
  sky,
  cyan,
  ice,
  white,
  silver,
  steel,
  gray,
  iron,
  purple,
  red,
  rose,
  pink,
  khaki,
  bronze,

  lighter = 254,  ///< Moves what is already there one shade up. Leaves clear pixels clear.
  darker = 255,   ///< Likewise, one shade down.
};

/// How many colours a program may add to DB32.
inline constexpr std::size_t max_own_colors = static_cast<int>(Ink::lighter) - static_cast<int>(Ink::bronze) - 1;

/// The ink of `Program::palette[index]`.
[[nodiscard]] constexpr Ink own_ink(std::size_t index) {
  return static_cast<Ink>(static_cast<std::size_t>(Ink::bronze) + 1 + index);
}

}  // namespace kiln
