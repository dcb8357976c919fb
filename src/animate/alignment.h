#pragma once

#include "animate/animate.h"

/// Where the frames of one animation go. `row_of` numbers the row of the sheet that each lies in.
namespace kiln::cleaning {

/// Neighbouring frames agree on this share of their pixels; a family of props agrees on less.
inline constexpr double same_pose = 0.5;
/// A likeness this near to what is needed is a close call.
inline constexpr double doubtful_margin = 0.04;

/// The row under a figure's lowest solid pixel, which neither a soft shadow nor a loose speck moves.
[[nodiscard]] int foot_of(const Image& figure);

/// The middle of a figure's weight.
[[nodiscard]] Point centre_of(const Image& figure);

/// Whether the figures swell or dwindle about one level, as an explosion does.
[[nodiscard]] bool is_burst(std::span<const Figure> figures, const std::vector<int>& row_of);

/// Whether the figures of one row leave the ground, and come back to it, too smoothly for chance.
[[nodiscard]] bool is_hop(std::span<const Figure> figures, std::span<const Match> steps);

/// `steps` matches each figure to the one before.
[[nodiscard]] std::vector<Point> align(std::span<const Figure> figures, std::span<const Match> steps,
                                       const std::vector<int>& row_of, bool rooted);

}  // namespace kiln::cleaning
