#pragma once

#include <span>
#include <vector>

#include "transform/indexed.h"
#include "transform/line_map.h"

namespace kiln {

/// The nearest pixel corner or pixel centre, a corner on ties. A quarter turn about either maps pixels onto pixels.
[[nodiscard]] Position snap_pivot(Position pivot);

/// The side of a square about a snapped `pivot` that holds the frame at any angle. It may be too large for an int.
[[nodiscard]] double turning_side(Size frame, Position pivot);

/// A heading as a slant of less than 90 degrees, followed by exact quarter turns.
struct Bearing {
  int slant = 0;  ///< Below `slant_count`, in steps of 90 / `slant_count` degrees.
  int quarters = 0;
};

/// How many different slants the headings have: 6 for 24 headings.
[[nodiscard]] int slant_count(int headings);
[[nodiscard]] Bearing bearing_of(int heading, int headings);

/// Where `mount` lies at each heading, from the snapped `pivot`. It is snapped as a pivot is, and stays on a corner or
/// on a centre at every heading, so that a turret's pixels keep in step with the hull's.
[[nodiscard]] std::vector<Position> turned_mounts(Position mount, Position pivot, int headings);

/// A trimmed picture, and where it lies in the coordinates of the frame that it came from.
struct Slanted {
  Indices indices;
  Point at;
};

/// `indices`, whose corner is `at`, less its clear margin.
[[nodiscard]] Slanted trimmed(const Indices& indices, Point at);

/// `frame` turned clockwise about a snapped `pivot` to each of `count` slants, of which the first is upright. With the
/// sprite's `fineness`, its inner lines are kept whole.
[[nodiscard]] std::vector<Slanted> slants_of(const Indices& frame, std::span<const Rgba> palette, Position pivot,
                                             int count, const Fineness* fineness = nullptr);

}  // namespace kiln
