#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "transform/details.h"

namespace kiln {

inline constexpr std::array<Point, 4> sides = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr std::array<Point, 4> corners = {{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A palette index with the part that the pixel plays in its two lowest bits.
using Label = std::uint32_t;

namespace label {

inline constexpr Label solid = 1;  ///< At least half opaque. Anything else is open: clear, or a shadow or glow.
inline constexpr Label rim = 2;    ///< Solid, and beside an open pixel. This is where an outline lies.

[[nodiscard]] constexpr Label of(std::uint32_t index, Label part) { return index << 2 | part; }
[[nodiscard]] constexpr std::uint32_t index(Label pixel) { return pixel >> 2; }
[[nodiscard]] constexpr Label part(Label pixel) { return pixel & (solid | rim); }

/// `rim` when the solid pixel at `pixel` has an open neighbour, and otherwise 0.
[[nodiscard]] constexpr Label rim_at(const Label* pixel, std::ptrdiff_t stride) {
  return (*pixel & ~(pixel[-1] & pixel[1] & pixel[-stride] & pixel[stride]) & solid) * rim;
}

}  // namespace label

/// One step of a line that is a pixel wide, between the centres of neighbouring pixels. A lone pixel is both ends.
struct Stroke {
  Position from;
  Position to;
  Label from_label = 0;
  Label to_label = 0;
};

/// A picture taken apart for turning. Sampling breaks or thickens whatever is one pixel wide, so such lines are lifted
/// out of the body, to be drawn again at each angle.
struct Figure {
  /// Clear pixels round the picture, so that no neighbour needs a bounds check.
  static constexpr int margin = 2;
  static constexpr int least_solid_alpha = 128;

  Grid<Label> body;
  /// The body, 2 to the power of `zoom` times larger, with its staircases smoothed into slopes.
  Grid<Label> enlarged;
  int zoom = 0;
  std::vector<Stroke> strokes;
  std::vector<Point> specks;  ///< Single pixels of colour inside the body, such as eyes and rivets.

  /// These two are empty unless it is to keep its details. The body is then without them.
  std::vector<Detail> details;
  Grid<std::uint8_t> straight;
};

[[nodiscard]] Figure study_figure(const Indices& picture, std::span<const Rgba> palette);
[[nodiscard]] Figure study_in_detail(const Indices& picture, std::span<const Rgba> palette);

}  // namespace kiln
