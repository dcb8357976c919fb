// A video's frames are one picture that moves, so even a slow or faint movement is meant, and nothing is frozen by the
// region as a sheet is. Each pixel is judged by itself.
#include "animate/animate.h"

namespace kiln::cleaning {
namespace {

// How far a codec takes a pixel from its usual shade. In a painting more would show as bands where a part slides.
constexpr int painted_noise = 12;
constexpr int pixel_art_noise = 22;

/// Gives each group of like shades their mean, the largest group first.
void merge_shades(std::span<Rgba*> shades, int noise) {
  while (!shades.empty()) {
    const auto near = [&](Rgba centre) { return [=](const Rgba* shade) { return difference(*shade, centre) <= noise; }; };
    Rgba centre = *shades.front();
    std::ptrdiff_t most = 0;
    for (std::size_t at = 0; at < shades.size() && most < std::ssize(shades); ++at) {
      if (const auto count = std::ranges::count_if(shades, near(*shades[at])); count > most)
        std::tie(most, centre) = std::pair{count, *shades[at]};
    }
    const std::span<Rgba*> group(shades.begin(), std::stable_partition(shades.begin(), shades.end(), near(centre)));
    ColorSum sum;
    for (const Rgba* shade : group) sum.add(*shade);
    Rgba mean = sum.mean();
    mean.a = centre.a;
    for (Rgba* shade : group) *shade = mean;
    shades = shades.subspan(group.size());
  }
}

/// Whether the shades all lie within a codec's noise of their median.
bool holds_still(std::span<Rgba* const> shades, Rgba median, int noise) {
  return std::ranges::all_of(shades, [&](const Rgba* shade) { return difference(*shade, median) <= noise; });
}

}  // namespace

void quiet_codec_noise(std::span<Image> frames, bool pixel_art) {
  const Image median = median_frame(frames);
  std::vector<Rgba*> shades;
  for (std::size_t at = 0; at < median.pixels().size(); ++at) {
    shades.clear();
    for (Image& frame : frames) {
      if (frame.pixels()[at].a != 0) shades.push_back(&frame.pixels()[at]);
    }
    const Rgba usual = median.pixels()[at];
    if (shades.size() == frames.size() && holds_still(shades, usual, pixel_art ? pixel_art_noise : painted_noise)) {
      for (Rgba* shade : shades) *shade = usual;
    } else if (pixel_art) {
      merge_shades(shades, pixel_art_noise);
    }
  }
}

}  // namespace kiln::cleaning
