#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spritekiln/geometry.h"

/// Named points, such as a muzzle, and hitboxes. docs/points.md describes them.
namespace kiln {

enum class MarkKind : std::uint8_t { point, hitbox };

/// One for a point, three or more for a hitbox, and none where a frame does not have it.
using Corners = std::vector<Position>;

/// An upright box that may lie between pixels.
struct Bounds {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  /// Clockwise from the top left.
  [[nodiscard]] Corners corners() const { return {{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}; }
  bool operator==(const Bounds&) const = default;
};

[[nodiscard]] Bounds bounds_of(std::span<const Position> corners);
/// Whether these are the corners of their own bounds.
[[nodiscard]] bool is_upright_box(std::span<const Position> corners);

/// What a program says of one point or hitbox, for all its frames or for one. The word on one frame counts for more.
struct Mark {
  enum class Fit : std::uint8_t {
    given,    ///< Its `corners`.
    body,     ///< One box for all frames, without thin limbs and weapons.
    bounds,   ///< The box round each frame.
    polygon,  ///< A convex polygon of at most 8 corners round each frame.
  };

  MarkKind kind = MarkKind::point;
  std::string name;
  Corners corners;  ///< In pixels from the top left.
  std::optional<int> frame;
  Fit fit = Fit::given;
  bool operator==(const Mark&) const = default;
};

/// Where a point or hitbox is in each of a sprite's pictures.
struct Marker {
  MarkKind kind = MarkKind::point;
  std::string name;
  std::vector<Corners> places;  ///< By heading, then frame. A hitbox's corners run clockwise.
  bool operator==(const Marker&) const = default;
};

}  // namespace kiln
