#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "draw/look.h"
#include "spritekiln/program.h"
#include "spritekiln/result.h"

namespace kiln {

/// What a program drew.
struct Drawing {
  static constexpr std::uint8_t transparent = static_cast<std::uint8_t>(Ink::clear);
  /// The team ramp is `team_shades` indices from `first_team_shade`, darkest first; the middle one is the team's
  /// colour.
  static constexpr std::uint8_t first_team_shade = static_cast<std::uint8_t>(Ink::team_darkest);
  static constexpr int team_shades = 5;

  std::vector<Grid<std::uint8_t>> frames;  ///< At least one, equal in size. Every index is within `palette`.
  Palette palette;                         ///< Its ramp is blue, for a bake with no teams. Some may be translucent.
  int headings = 1;
  Position pivot;
  std::optional<Position> mount;
  std::vector<Animation> animations;  ///< At least one.
  std::vector<Mark> marks;
  Look look;
  std::vector<Grid<Facet>> facets;  ///< For each frame of a sunlit program, at the size that it was drawn.

  [[nodiscard]] Size size() const { return frames.front().size(); }
  [[nodiscard]] bool has_team_paint() const;
  /// One frame in the colours of `palette`.
  [[nodiscard]] Image image(int frame) const;
  [[nodiscard]] std::vector<Image> images() const;
  bool operator==(const Drawing&) const = default;
};

/// The milliseconds that each frame lasts.
[[nodiscard]] Result<int> frame_duration(double fps);

/// Checks what the program declares, then draws each frame. An error's `field` names a member of Program.
[[nodiscard]] Result<Drawing> render(const Program& program);

}  // namespace kiln
