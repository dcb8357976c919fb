#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "clean/reading.h"

/// Team colours for art that was not painted in magenta.
namespace kiln::cleaning {

enum class HueFamily : std::uint8_t { red, orange, yellow, green, cyan, blue, purple };

/// In the order of HueFamily.
inline constexpr std::array<std::string_view, 7> hue_family_names = {"red",  "orange", "yellow", "green",
                                                                     "cyan", "blue",   "purple"};

[[nodiscard]] std::optional<HueFamily> parse_hue_family(std::string_view name);

/// What stands for the team: a colour with its shades, a family of hues, or a mask of the sheet's size. A mask marks
/// paint with white, or with any opaque colour if the rest of it is clear.
using TeamPaint = std::variant<Rgba, HueFamily, Image>;

/// Turns the paint in `figures`, which are copies of some of `sheet`'s, into team magenta: bright to bright and dark to
/// dark. A figure gets the same pixels whichever others come with it. An error has no `file` or `field`.
/// Gives false when these figures have none of the paint, which deserves a warning.
[[nodiscard]] Result<bool> mark_team_paint(std::span<Figure> figures, const Reading& sheet, const TeamPaint& paint);

}  // namespace kiln::cleaning
