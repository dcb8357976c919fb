#pragma once

#include <array>
#include <cstdint>

#include "spritekiln/image.h"

namespace kiln::video {

/// Where something is in a frame, and how large.
struct Spot {
  double x = 0;
  double y = 0;
  double size = 0;  ///< The logarithm of its radius, so that a zoom adds to it.

  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y, a.size + b.size}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y, a.size - b.size}; }
  friend Spot operator*(Spot a, double by) { return {a.x * by, a.y * by, a.size * by}; }
};

/// All that is kept of a frame.
struct Sighting {
  static constexpr int side = 36;

  Rect picture;  ///< Between the bars.
  Rect body;     ///< Round the subject. Empty where there is none.
  Rect extent;   ///< Round all that belongs to it, such as sparks and what it throws.
  Spot spot;     ///< Its centre of mass, and its radius of gyration.
  /// The subject at one place and size, so that no movement of the camera shows in it.
  std::array<std::uint8_t, 4 * side * side> look{};
};

[[nodiscard]] Sighting sight(ImageView frame);

/// How unlike two poses are, in levels of a channel, beyond a codec's noise.
[[nodiscard]] double unlikeness(const Sighting& a, const Sighting& b);

}  // namespace kiln::video
