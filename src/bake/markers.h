#pragma once

#include <span>

#include "bake/assemble.h"
#include "manifest/description.h"

namespace kiln {

/// How a place on a program's canvas comes to one in the frame, and how many frames the program has.
struct ProgramMarks {
  std::span<const Mark> marks;
  Affine placed;
  int frames = 0;
};

/// Gives finished art its markers: from its files' slices, then its program, its entry and its entry's animations, of
/// which the later counts. An error's `field` is one of the entry's.
[[nodiscard]] Result<void> place_markers(const SpriteEntry& entry, const ProgramMarks& program, Art& art);

/// The markers of art that is turned, at each of its headings, in a box with this `pivot`.
[[nodiscard]] std::vector<Marker> turned_markers(const Art& art, Position pivot);

}  // namespace kiln
