#pragma once

#include "clean/clean.h"

namespace kiln::cleaning {

/// Pixel art that was repainted gets a palette, which leaves room for team paint and transparency in an indexed image.
[[nodiscard]] inline std::optional<int> fitted_colors(const Reading& reading) {
  return reading.pixel_art && !reading.exact ? std::optional(240) : std::nullopt;
}

/// 0 for a painting with thousands.
[[nodiscard]] inline int reported_colors(std::span<const Image> frames) {
  constexpr int most_counted = 4096;
  const int colors = count_colors(frames, most_counted);
  return colors > most_counted ? 0 : colors;
}

}  // namespace kiln::cleaning
