#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "spritekiln/geometry.h"

/// A facing is a number of eighths of a turn, clockwise from north.
namespace kiln::compass {

inline constexpr int points = 8;
inline constexpr int south = 4;
inline constexpr std::array<std::string_view, points> names = {"north", "north-east", "east", "south-east",
                                                               "south", "south-west", "west", "north-west"};

/// Takes `north-east`, `northeast`, `NE` and `up-right` alike.
[[nodiscard]] std::optional<int> parse(std::string_view name);

[[nodiscard]] constexpr bool is_diagonal(int facing) { return facing % 2 != 0; }

/// One step each way, on a screen.
inline constexpr std::array<Point, points> steps = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// What `facing` becomes when left and right change places.
[[nodiscard]] constexpr int mirrored(int facing) { return (points - facing) % points; }

}  // namespace kiln::compass
