#pragma once

#include <cstdint>
#include <vector>

#include "transform/indexed.h"
#include "transform/team_paint.h"

namespace kiln {

/// A palette entry that is team paint, or a blend of it with another colour.
struct PaintShare {
  static constexpr int whole = 256;
  std::uint32_t index = 0;
  Rgba paint;
  int share = whole;
};

/// The entries of `art`, which indexes `frames`, that change with the team. Blends are judged by colour and not by
/// pixel, so that what is the same in two frames stays the same.
[[nodiscard]] std::vector<PaintShare> find_team_paint(std::span<const Image> frames, const Indexed& art, TeamRule rule);

/// `palette` with each share of paint exchanged for the team's shade.
[[nodiscard]] Palette team_palette(Palette palette, std::span<const PaintShare> shares, const TeamRamp& ramp);

/// Whether `find_team_paint` finds any.
[[nodiscard]] bool holds_team_paint(std::span<const Image> frames, TeamRule rule);

}  // namespace kiln
