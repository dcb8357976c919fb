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

/// The entries that change with the team. Blends are judged by colour and not by pixel, so that what is the same in
/// two frames stays the same.
[[nodiscard]] std::vector<PaintShare> find_team_paint(const Indexed& art, TeamRule rule);

/// `palette` with each share of paint exchanged for the team's shade.
[[nodiscard]] Palette team_palette(Palette palette, std::span<const PaintShare> shares, const TeamRamp& ramp);

/// Whether `rule` takes `color` for team paint, blends aside.
[[nodiscard]] bool is_paint_under(TeamRule rule, Rgba color);

}  // namespace kiln
