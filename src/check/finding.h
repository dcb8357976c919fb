#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/result.h"

namespace kiln::check {

enum class Rule : std::uint8_t {
  death_ends_standing,
  loop_seam,
  shimmer,
  jitter,
  size_pop,
  empty_frame,
  repeated_frame,
  missing_frame,
  missing_direction,
  leftover_background,
  halo,
  specks,
  cut_off,
  pivot_off_body,
  team_paint_left,
  teams_alike,
  low_accent,
  sheet_fallback,
  unused_image,
  art_removed,
  odd_frame,
  close_call,
  stale_mends,
};

/// In the order of `Rule`. Projects waive rules by these names, so they never change.
inline constexpr std::array<std::string_view, 23> rule_names = {"death-ends-standing",
                                                                "loop-seam",
                                                                "shimmer",
                                                                "jitter",
                                                                "size-pop",
                                                                "empty-frame",
                                                                "repeated-frame",
                                                                "missing-frame",
                                                                "missing-direction",
                                                                "leftover-background",
                                                                "halo",
                                                                "specks",
                                                                "cut-off",
                                                                "pivot-off-body",
                                                                "team-paint-left",
                                                                "teams-alike",
                                                                "low-accent",
                                                                "sheet-fallback",
                                                                "unused-image",
                                                                "art-removed",
                                                                "odd-frame",
                                                                "close-call",
                                                                "stale-mends"};

/// The name is one of those.
[[nodiscard]] Rule rule_named(std::string_view name);

enum class Severity : std::uint8_t { warning, error };

struct Finding {
  Rule rule = Rule::death_ends_standing;
  Severity severity = Severity::warning;
  std::optional<int> frame;  ///< Of the sprite or clip, from 0.
  std::string measured;
  std::string mend;
  std::string key;  ///< Of a sprite or species, or else a team's name or an image's path.
  std::string animation;
  std::optional<int> heading;
  std::string file;
  std::string facing;       ///< The one that the frame was painted for.
  std::optional<int> step;  ///< The frame's place in the animation, from 0.
  std::vector<Rect> boxes;  ///< On the sheet in `file`.

  [[nodiscard]] std::string_view rule_name() const { return rule_names[static_cast<int>(rule)]; }
  /// As a line for a person to read, whose `field` is the rule's name.
  [[nodiscard]] Diagnostic diagnostic() const;
};

using Findings = std::vector<Finding>;

}  // namespace kiln::check
