#pragma once

#include "spritekiln/image.h"

namespace kiln::faces {

/// What a pixel of a wound is. The letters are those of the drawings in wound_drawings.cpp.
enum class WoundInk : char {
  none = '.',
  deep = '#',    ///< The floor of a cut, and its wall in shadow.
  shade = '+',   ///< The same where it is shallow.
  bruise = ',',  ///< Sore skin round about.
  lit = 'o',     ///< An edge that faces the light.
  tissue = 's',  ///< New skin, or bare metal.
  sore = 'e',    ///< New skin that is still angry.
  blood = 'r',
  raw = 'R',
  soot = 'c',
  singe = ':',
  etched = 'a',  ///< Bleached by acid.
  stain = 'g',   ///< The same, in shadow.
  thread = 't',
};

using WoundShape = Grid<WoundInk>;

/// The ink as a shade of `skin`, whose alpha it keeps.
[[nodiscard]] Rgba wound_color(WoundInk ink, Rgba skin);

}  // namespace kiln::faces
