// A video's frames are one picture that moves, so even a slow or faint movement is meant, and nothing is frozen by the
// region as a sheet is. Each pixel is judged by itself.
#include "animate/animate.h"
#include "shape/compare_rows.h"

namespace kiln::cleaning {
namespace {

// How far a codec takes a pixel from its usual shade. In a painting more would show as bands where a part slides.
constexpr int painted_noise = 12;
constexpr int pixel_art_noise = 22;
// A lone pixel of a strong colour strays further, as a codec keeps colour coarsely. This counts where nothing near moves.
constexpr int lone_noise = 40;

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

/// The furthest that each pixel gets from the median.
Mask swings_from(std::span<const Image> frames, const Image& median) {
  Mask swings(median.size());
  Mask own(median.size());
  for (const Image& frame : frames) {
    difference_row(frame.row(0), median.row(0), static_cast<int>(median.size().area()), own.row(0));
    std::ranges::transform(swings.pixels(), own.pixels(), swings.pixels().begin(),
                           [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
  }
  return swings;
}

/// 1 where a pixel plainly changes, and beside it.
Mask plain_motion(const Mask& swings) {
  Mask motion(swings.size());
  for (const Run& run : find_runs(swings, lone_noise + 1, 255))
    motion.paste(Mask(run.x1 - run.x0 + 2, 3, 1), run.x0 - 1, run.y - 1);
  return motion;
}

}  // namespace

void quiet_codec_noise(std::span<Image> frames, bool pixel_art) {
  const Image median = median_frame(frames);
  if (is_glowing(frames, median)) return;
  const Mask swings = swings_from(frames, median);
  Mask motion = plain_motion(swings);
  mark_pulses(frames, motion);
  std::vector<Rgba*> shades;
  for (std::size_t at = 0; at < median.pixels().size(); ++at) {
    if (motion.pixels()[at] == pulsing) continue;
    const int noise = !pixel_art ? painted_noise : motion.pixels()[at] == 0 ? lone_noise : pixel_art_noise;
    shades.clear();
    for (Image& frame : frames) {
      Rgba& own = frame.pixels()[at];
      if (swings.pixels()[at] <= noise) own = median.pixels()[at];
      if (own.a != 0) shades.push_back(&own);
    }
    if (pixel_art && swings.pixels()[at] > noise) merge_shades(shades, noise);
  }
}

}  // namespace kiln::cleaning
