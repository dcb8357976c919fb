#pragma once

#include <string_view>
#include <vector>

#include "gallery/film.h"

namespace kiln::gallery {

/// A sprite as a game draws it: in a team's colour, and perhaps with a turret on its mount.
struct Subject {
  const Sprite* body = nullptr;
  const Sprite* shadow = nullptr;  ///< The body's, where that is cast apart.
  const Sprite* turret = nullptr;
  std::string_view team;
  int heading = 0;  ///< The body's, in all but its turn.

  /// The body's, and then those that only the turret has.
  [[nodiscard]] std::vector<const Animation*> animations() const;
  /// Each sprite plays its animation of this name, or else its first.
  [[nodiscard]] Film playing(std::string_view name) const;
  /// The first frame at each of the body's headings, clockwise. The turret points ahead.
  [[nodiscard]] Film turning() const;
  /// Likewise for the turret, on a body that holds still.
  [[nodiscard]] Film aiming() const;
};

}  // namespace kiln::gallery
