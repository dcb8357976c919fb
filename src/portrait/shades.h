#pragma once

#include "core/pixel.h"

/// Colour arithmetic that wounds and dyes share. A share is in 256ths.
namespace kiln::faces {

inline constexpr int whole_share = 256;

[[nodiscard]] inline int chroma(Rgba color) {
  return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
}

/// How far `value` has come from `from` to `to`, which differ.
[[nodiscard]] inline int share_between(int value, int from, int to) {
  return std::clamp((value - from) * whole_share / (to - from), 0, whole_share);
}

/// Keeps the alpha of `from`.
[[nodiscard]] inline Rgba mixed(Rgba from, Rgba to, int share) {
  const auto of = [share](int a, int b) { return clamp_byte((a * (whole_share - share) + b * share + 128) >> 8); };
  return {of(from.r, to.r), of(from.g, to.g), of(from.b, to.b), from.a};
}

/// As seen through `filter`.
[[nodiscard]] inline Rgba filtered(Rgba color, Rgba filter) {
  return {clamp_byte(color.r * filter.r / 255), clamp_byte(color.g * filter.g / 255),
          clamp_byte(color.b * filter.b / 255), color.a};
}

/// How unlike two colours look, from 0 to about 500.
[[nodiscard]] inline int unlikeness(Rgba a, Rgba b) {
  const int red = a.r - b.r;
  const int green = a.g - b.g;
  const int blue = a.b - b.b;
  return std::abs(luma(a) - luma(b)) + std::abs(red - green) / 2 + std::abs(red + green - 2 * blue) / 6;
}

}  // namespace kiln::faces
