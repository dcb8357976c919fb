#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "cast/cast.h"

/// Tells the shades of one paint from a sheet's other colours.
namespace kiln::cleaning::paints {

// Each test of a colour scores this at its limit, and rises or falls from there, so that neighbours can tip a close
// call.
inline constexpr int pass = 64;
// A colour whose brightest channel is under this reads as black, whatever its hue.
inline constexpr int least_value = 34;
// Pixels this alike are one surface, and are judged together.
inline constexpr int same_surface = 22;

[[nodiscard]] inline int value_of(Rgba color) { return std::max({color.r, color.g, color.b}); }

/// Hues in degrees, within `reach` of the middle.
struct Hues {
  int middle = 0;
  int reach = 0;
};

/// Which colours are the paint.
struct Swatch {
  Hues hues;
  Hues more_hues;
  int saturation = 0;  ///< Of its typical shade.
  int grey_luma = -1;  ///< Set for white, grey or black paint, which has no hue to go by.
  bool spares_skin = true;
  std::optional<Rgba> outline;
  bool outline_is_shade = false;  ///< The paint's deepest shadows share its colour, so only the rim is spared.
  int middle_luma = 0;            ///< Of the shade that becomes the team's own colour.

  [[nodiscard]] bool is_outline(Rgba color) const;
  /// From 0 to twice `pass`.
  [[nodiscard]] int score(Rgba color) const;

 private:
  [[nodiscard]] int hue_margin(Rgba color) const;
  [[nodiscard]] int grey_margin(Rgba color) const;
};

[[nodiscard]] Swatch find_swatch(Rgba color, const Reading& sheet);
/// Empty when the sheet has nothing of the family.
[[nodiscard]] std::optional<Swatch> find_swatch(HueFamily family, const Reading& sheet);

/// Counts of values from 0 to 359.
struct Tally {
  std::array<std::int64_t, 360> counts{};

  /// The mean of the middle half. A median would leap between two shades that are equally common.
  [[nodiscard]] int middle() const {
    const std::int64_t total = std::reduce(counts.begin(), counts.end());
    std::int64_t before = 0;
    std::int64_t sum = 0;
    for (int value = 0; value < std::ssize(counts); before += counts[value++]) {
      const auto quarters = [&](std::int64_t count) { return std::clamp(4 * count, total, 3 * total); };
      sum += value * (quarters(before + counts[value]) - quarters(before));
    }
    return total == 0 ? 0 : static_cast<int>((sum + total) / (2 * total));
  }
};

}  // namespace kiln::cleaning::paints
