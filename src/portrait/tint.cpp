// Every operation here is part of the published recipe, in this order: a change of rounding is a change of face.
#include "portrait/tint.h"

#include <algorithm>
#include <cmath>

#include "core/pixel.h"
#include "portrait/dye.h"
#include "transform/team_paint.h"

namespace kiln::faces {
namespace {

constexpr double least_saturation = 0.22;
constexpr double least_lightness = 0.12;
constexpr double most_lightness = 0.85;
constexpr int least_alpha = 40;
// It passes the numbers above by a hair.
constexpr Rgba db32_outline = db32[1];

// Four pixels in one store.
using TwoPairs = std::uint64_t __attribute__((vector_size(16)));
// The pixels made in one turn of the innermost loop.
constexpr std::size_t group = 16;

template <class T, class Key>
std::vector<T> sorted_distinct(std::vector<T> values, Key key) {
  // A heap sort is far less code, which a page must download.
  std::ranges::make_heap(values, {}, key);
  std::ranges::sort_heap(values, {}, key);
  return {values.begin(), std::unique(values.begin(), values.end())};
}

template <class T, class Key>
std::uint32_t index_in(const std::vector<T>& sorted, const T& value, Key key) {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(sorted, key(value), {}, key) - sorted.begin());
}

}  // namespace

Hsl to_hsl(Rgba color) {
  const int high = std::max({color.r, color.g, color.b});
  const int low = std::min({color.r, color.g, color.b});
  const double range = high - low;
  const double lightness = (high + low) / 510.0;
  if (high == low) return {0, 0, lightness};
  double sixths = (color.r - color.g) / range + 4;
  if (high == color.g) sixths = (color.b - color.r) / range + 2;
  if (high == color.r) sixths = (color.g - color.b) / range + (color.g < color.b ? 6 : 0);
  return {sixths * 60, range / (255 - std::abs(high + low - 255)), lightness};
}

bool is_fixed(Rgba color, const Palette& protect) {
  const auto same = [color](Rgba other) { return channel_distance(color, other) == 0; };
  return color.a < least_alpha || same(db32_outline) || is_team_paint(color) || std::ranges::any_of(protect, same);
}

std::optional<Hsl> accent_of(Rgba color, const Palette& protect) {
  if (is_fixed(color, protect)) return std::nullopt;
  const Hsl hsl = to_hsl(color);
  if (hsl.s < least_saturation || hsl.l < least_lightness || hsl.l > most_lightness) return std::nullopt;
  return hsl;
}

Rgba tinted(Hsl accent, std::uint8_t alpha, const Recipe& recipe) {
  double hue = accent.h + recipe.hue;
  if (hue < 0) hue += 360;
  if (hue >= 360) hue -= 360;
  const double saturation = std::min(1.0, accent.s * recipe.saturation);
  const double lightness = std::min(1.0, accent.l * recipe.lightness);
  const double reach = saturation * std::min(lightness, 1 - lightness);
  const double hours = hue / 30;
  const auto channel = [&](int offset) {
    double hour = offset + hours;
    if (hour >= 12) hour -= 12;
    const double value = lightness - reach * std::max(-1.0, std::min({hour - 3, 9 - hour, 1.0}));
    const double rounded = value * 255 + 0.5;
    return clamp_byte(static_cast<int>(rounded));
  };
  return {channel(0), channel(8), channel(4), alpha};
}

AccentMap::AccentMap(ImageView image, const Palette& protect) : image_(image) {
  const std::span<Rgba> pixels = image_.pixels();
  for (Rgba& pixel : pixels) {
    if (pixel.a == 0) pixel = {};
  }
  const auto bits = [](Rgba color) { return bits_of(color); };
  colors_ = sorted_distinct(std::vector(pixels.begin(), pixels.end()), bits);

  std::vector<bool> is_accent(colors_.size());
  for (std::uint32_t index = 0; index < colors_.size(); ++index) {
    if (const std::optional<Hsl> accent = accent_of(colors_[index], protect)) {
      accents_.push_back({*accent, index});
      is_accent[index] = true;
    }
    if (takes_dye(colors_[index], protect)) greys_.push_back(index);
  }

  // Padded to whole groups. The padding is looked up like the rest, and then left out.
  std::vector<std::array<std::uint32_t, 2>> pairs((pixels.size() + group - 1) / group * group / 2);
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    const std::uint32_t index = index_in(colors_, pixels[at], bits);
    pairs[at / 2][at % 2] = index;
    if (is_accent[index]) ++accent_pixels_;
  }
  const auto pair_bits = [](std::array<std::uint32_t, 2> pair) { return std::uint64_t{pair[0]} << 32 | pair[1]; };
  pairs_ = sorted_distinct(pairs, pair_bits);
  pair_at_.reserve(pairs.size());
  for (const auto& pair : pairs) pair_at_.push_back(index_in(pairs_, pair, pair_bits));
}

Image AccentMap::recolored(const Recipe& recipe, int main_grey) const {
  std::vector<Rgba> colors = colors_;
  for (const Accent& accent : accents_) colors[accent.index] = tinted(accent.color, colors[accent.index].a, recipe);
  if (recipe.dye) {
    const DyeBath bath(*recipe.dye, {recipe.saturation, recipe.lightness}, main_grey);
    for (const std::uint32_t index : greys_) colors[index] = bath.dyed(colors_[index], colors[index]);
  }
  std::vector<std::uint64_t> pairs(pairs_.size());
  std::ranges::transform(pairs_, pairs.begin(), [&](const auto& pair) {
    return std::bit_cast<std::uint64_t>(std::array{bits_of(colors[pair[0]]), bits_of(colors[pair[1]])});
  });

  // Clearing or copying a whole vector of Rgba would take longer than all the rest. So each stretch is made in a
  // buffer that stays in the nearest cache, and the image is written only once.
  constexpr std::size_t stretch = 1024;
  const std::uint64_t* const table = pairs.data();
  const std::size_t count = image_.pixels().size();
  std::vector<Rgba> pixels;
  pixels.reserve(count);
  const std::uint32_t* next = pair_at_.data();
  alignas(64) std::array<TwoPairs, stretch / 4> buffer;
  for (std::size_t first = 0; first < count; first += stretch) {
    const std::size_t length = std::min(stretch, count - first);
    for (std::size_t done = 0; done < length; done += group) {
      for (std::size_t at = 0; at < group / 4; ++at, next += 2) {
        buffer[done / 4 + at] = TwoPairs{table[next[0]], table[next[1]]};
      }
    }
    const auto* made = reinterpret_cast<const Rgba*>(buffer.data());
    pixels.insert(pixels.end(), made, made + length);
  }
  return {image_.size(), std::move(pixels)};
}

Image recolored_plain(ImageView image, const Palette& protect, const Recipe& recipe, int main_grey) {
  const DyeBath bath(recipe.dye.value_or(Rgba{}), {recipe.saturation, recipe.lightness}, main_grey);
  Image result(image);
  for (Rgba& color : result.pixels()) {
    if (color.a == 0) color = {};
    const Rgba own = color;
    if (const std::optional<Hsl> accent = accent_of(own, protect)) color = tinted(*accent, own.a, recipe);
    if (recipe.dye && takes_dye(own, protect)) color = bath.dyed(own, color);
  }
  return result;
}

}  // namespace kiln::faces
