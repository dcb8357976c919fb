#include "transform/magenta_shades.h"

#include <algorithm>
#include <cstdlib>

#include "core/pixel.h"
#include "transform/team_paint.h"

namespace kiln {
namespace {

/// Lossy files and a painter's grain scatter one shade this far.
constexpr int shade_radius = 24;
constexpr std::size_t bin_count = 1 << 15;

/// Within 24 degrees of magenta's hue, with enough colour for that to mean anything.
bool is_near_magenta(Rgba color) {
  const int chroma = std::max(color.r, color.b) - color.g;
  return color.a != 0 && chroma >= 32 && 5 * std::abs(color.r - color.b) <= 2 * chroma && !is_db32(color);
}

std::size_t bin_of(Rgba color) { return (color.r >> 3) << 10 | (color.g >> 3) << 5 | color.b >> 3; }

struct ShadeSum {
  std::int64_t r = 0;
  std::int64_t g = 0;
  std::int64_t b = 0;
  std::int64_t weight = 0;
  std::int64_t exact_weight = 0;
  bool has_paint_color = false;

  static ShadeSum of(Rgba color) {
    const std::int64_t alpha = color.a;
    const bool exact = color.r == color.b && (color.g == 0 || color.r == 255);
    return {color.r * alpha, color.g * alpha, color.b * alpha, alpha, exact ? alpha : 0, is_team_paint(color)};
  }
  void add(const ShadeSum& other) {
    *this = {r + other.r,
             g + other.g,
             b + other.b,
             weight + other.weight,
             exact_weight + other.exact_weight,
             has_paint_color || other.has_paint_color};
  }
  [[nodiscard]] Rgba mean() const {
    const auto channel = [this](std::int64_t sum) { return static_cast<std::uint8_t>((sum + weight / 2) / weight); };
    return {channel(r), channel(g), channel(b), 255};
  }
};

}  // namespace

MagentaShades::MagentaShades(std::span<const Image> frames) {
  std::vector<ShadeSum> bins;
  for (const Image& frame : frames) {
    for (const Rgba color : frame.pixels()) {
      if (!is_near_magenta(color)) continue;
      if (bins.empty()) shade_of_bin_.assign(bin_count, none);
      // Until the shades are known, the table leads into `bins`.
      std::int16_t& slot = shade_of_bin_[bin_of(color)];
      if (slot == none) {
        slot = static_cast<std::int16_t>(bins.size());
        bins.emplace_back();
      }
      bins[slot].add(ShadeSum::of(color));
    }
  }
  std::ranges::sort(bins, {}, [](const ShadeSum& bin) { return std::pair(-bin.weight, bin_of(bin.mean())); });
  for (const ShadeSum& bin : bins) {
    if (nearest(bin.mean()) == none) seeds_.push_back(bin.mean());
  }
  std::vector<ShadeSum> sums(seeds_.size());
  std::vector<std::int64_t> peaks(seeds_.size());
  for (const ShadeSum& bin : bins) {
    const int shade = nearest(bin.mean());
    shade_of_bin_[bin_of(bin.mean())] = static_cast<std::int16_t>(shade);
    sums[shade].add(bin);
    peaks[shade] = std::max(peaks[shade], bin.weight);
  }
  for (const ShadeSum& sum : sums) {
    shades_.push_back(
        {sum.mean(), sum.weight, sum.exact_weight, 2 * peaks[shades_.size()] < sum.weight, sum.has_paint_color});
  }
}

int MagentaShades::of(Rgba color) const {
  if (shades_.empty() || !is_near_magenta(color)) return none;
  const int shade = shade_of_bin_[bin_of(color)];
  return shade != none ? shade : nearest(color);
}

int MagentaShades::nearest(Rgba color) const {
  const auto distance = [color](Rgba seed) { return channel_distance(seed, color); };
  const auto seed = std::ranges::min_element(seeds_, {}, distance);
  return seed != seeds_.end() && distance(*seed) <= shade_radius ? static_cast<int>(seed - seeds_.begin()) : none;
}

}  // namespace kiln
