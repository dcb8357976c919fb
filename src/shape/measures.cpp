#include "shape/measures.h"

#include <array>
#include <unordered_set>

namespace kiln::cleaning {
namespace {

/// The upper median, found one bit at a time: counting has no branches to mispredict, unlike a selection.
std::uint8_t channel_median(std::span<const Rgba> colors, std::uint8_t Rgba::*channel) {
  unsigned value = 0;
  for (unsigned bit = 128; bit != 0; bit >>= 1) {
    std::size_t under = 0;
    for (const Rgba& color : colors) under += color.*channel < (value | bit) ? 1 : 0;
    value |= under <= colors.size() / 2 ? bit : 0;
  }
  return static_cast<std::uint8_t>(value);
}

void add_colors(ImageView image, int most, std::unordered_set<std::uint32_t>& seen) {
  Rgba previous;
  for (int y = 0; y < image.height(); ++y) {
    for (const Rgba color : std::span(image.row(y), image.width())) {
      if (color.a == 0 || color == previous) continue;
      if (std::ssize(seen) > most) return;
      previous = color;
      seen.insert(bits_of({color.r, color.g, color.b, 255}));
    }
  }
}

}  // namespace

bool has_one_peak(std::span<const double> values, double slack) {
  const auto climbs = [slack](auto from, const auto& to) {
    for (double highest = *from; from != to; ++from) {
      highest = std::max(highest, *from);
      if (*from < highest - slack) return false;
    }
    return true;
  };
  const auto peak = std::ranges::max_element(values);
  return climbs(values.begin(), peak) && climbs(values.rbegin(), std::make_reverse_iterator(peak));
}

Rgba median_color(std::span<const Rgba> colors) {
  return {channel_median(colors, &Rgba::r), channel_median(colors, &Rgba::g), channel_median(colors, &Rgba::b),
          channel_median(colors, &Rgba::a)};
}

int count_colors(std::span<const Image> images, int most) {
  std::unordered_set<std::uint32_t> seen;
  for (const Image& image : images) add_colors(image, most, seen);
  return static_cast<int>(seen.size());
}

int count_colors(ImageView image, int most) {
  std::unordered_set<std::uint32_t> seen;
  add_colors(image, most, seen);
  return static_cast<int>(seen.size());
}

int main_colors(const Image& drawing) {
  constexpr int least_per_mille = 8;
  std::vector<std::int64_t> counts(1 << 12);
  std::int64_t solid = 0;
  for (const Rgba color : drawing.pixels()) {
    if (color.a < 128) continue;
    ++counts[(color.r >> 4) << 8 | (color.g >> 4) << 4 | color.b >> 4];
    ++solid;
  }
  return static_cast<int>(
      std::ranges::count_if(counts, [&](std::int64_t count) { return count * 1000 > solid * least_per_mille; }));
}

}  // namespace kiln::cleaning
