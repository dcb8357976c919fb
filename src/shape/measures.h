#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "core/pixel.h"
#include "spritekiln/image.h"

/// Small statistics and colour arithmetic that the stages share.
namespace kiln::cleaning {

/// Models write "opaque" as anything from here up.
inline constexpr int nearly_opaque = 240;

/// The value that `percent` of `values` lie under; zero when there are none.
template <class T>
[[nodiscard]] T percentile(std::vector<T> values, int percent) {
  if (values.empty()) return T{};
  const auto chosen = values.begin() + std::min(values.size() - 1, values.size() * percent / 100);
  std::nth_element(values.begin(), chosen, values.end());
  return *chosen;
}

template <class T>
[[nodiscard]] T median(std::vector<T> values) {
  return percentile(std::move(values), 50);
}

/// 0 up to `low`, 1 from `high`, and a straight line between.
[[nodiscard]] inline double ramp(double value, double low, double high) {
  return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

/// Whether the values rise and then fall, but for steps back of up to `slack`. Either part may be missing.
[[nodiscard]] bool has_one_peak(std::span<const double> values, double slack);

/// The median of each channel by itself. `colors` is not empty.
[[nodiscard]] Rgba median_color(std::span<const Rgba> colors);

/// How many colours are visible, at whatever alpha, counting no further than `most` + 1.
[[nodiscard]] int count_colors(std::span<const Image> images, int most);
[[nodiscard]] int count_colors(ImageView image, int most);

/// How many colours each cover a fair part of a drawing, so that smoothed edges add none.
[[nodiscard]] int main_colors(const Image& drawing);
/// A figure has this many, where a stripe, a letter or a pip has one or two.
inline constexpr int figure_colors = 5;

struct ColorSum {
  std::int64_t r = 0;
  std::int64_t g = 0;
  std::int64_t b = 0;
  std::int64_t count = 0;

  void add(Rgba color, std::int64_t weight = 1) {
    r += color.r * weight;
    g += color.g * weight;
    b += color.b * weight;
    count += weight;
  }
  /// Opaque; black when nothing was added.
  [[nodiscard]] Rgba mean() const {
    const auto of = [this](std::int64_t sum) { return static_cast<std::uint8_t>((sum + count / 2) / count); };
    return count == 0 ? rgb(0) : Rgba{of(r), of(g), of(b), 255};
  }
};

/// Mixtures are counted in this many parts.
inline constexpr int whole = 256;

/// The opaque colour `share` parts of the way from `from` to `to`.
[[nodiscard]] inline Rgba mix(Rgba from, Rgba to, int share) {
  const auto of = [share](int a, int b) { return static_cast<std::uint8_t>(a + (((b - a) * share + 128) >> 8)); };
  return {of(from.r, to.r), of(from.g, to.g), of(from.b, to.b), 255};
}

/// The share of `to` in the mixture of `from` and `to` that is nearest to `color`.
[[nodiscard]] inline int share_of(Rgba color, Rgba from, Rgba to) {
  const int r = to.r - from.r;
  const int g = to.g - from.g;
  const int b = to.b - from.b;
  const int length = std::max(1, r * r + g * g + b * b);
  const int along = std::clamp((color.r - from.r) * r + (color.g - from.g) * g + (color.b - from.b) * b, 0, length);
  return static_cast<int>(static_cast<float>(along * whole) / static_cast<float>(length));
}

/// How far `color` is from every mixture of `a` and `b`.
[[nodiscard]] inline int distance_from_mixes(Rgba color, Rgba a, Rgba b) {
  return channel_distance(color, mix(a, b, share_of(color, a, b)));
}

/// The spread of a colour's channels: 0 for a grey.
[[nodiscard]] inline int chroma_of(Rgba color) {
  return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
}

/// How different two pixels look. Colour counts only as far as both are visible.
[[nodiscard]] inline int difference(Rgba a, Rgba b) {
  return std::max(std::abs(a.a - b.a), (channel_distance(a, b) * (std::min(a.a, b.a) + 1)) >> 8);
}

/// Transparent outside the image.
[[nodiscard]] inline Rgba pixel_at(ImageView image, int x, int y) {
  return image.bounds().contains(x, y) ? image.row(y)[x] : Rgba{};
}

}  // namespace kiln::cleaning
