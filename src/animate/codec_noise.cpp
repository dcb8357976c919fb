// A video's frames are one picture that moves, so a movement of less than a pixel is meant, where on a sheet it would
// be repainting.
#include "animate/animate.h"
#include "shape/compare_rows.h"

namespace kiln::cleaning {
namespace {

// A painting is judged in blocks, over which noise evens out to this much.
constexpr int noise_block = 4;
constexpr int block_noise = 9;
// How far a codec takes an art pixel from its usual shade.
constexpr int pixel_art_noise = 22;
// A lone pixel of a strong colour strays further, as a codec keeps colour coarsely. This counts where nothing near
// moves.
constexpr int lone_noise = 40;

/// Gives each group of like shades their mean, the largest group first.
void merge_shades(std::span<Rgba*> shades, int noise) {
  while (!shades.empty()) {
    const auto near = [&](Rgba centre) {
      return [=](const Rgba* shade) { return difference(*shade, centre) <= noise; };
    };
    Rgba centre = *shades.front();
    std::ptrdiff_t most = 0;
    for (std::size_t at = 0; at < shades.size() && most < std::ssize(shades); ++at) {
      if (const auto count = std::ranges::count_if(shades, near(*shades[at])); count > most)
        std::tie(most, centre) = std::pair{count, *shades[at]};
    }
    ColorSum sum;
    for (const Rgba* shade : shades) sum.add(*shade, near(centre)(shade) ? 1 : 0);
    Rgba mean = sum.mean();
    mean.a = centre.a;
    std::size_t left = 0;
    for (Rgba* shade : shades) {
      if (near(centre)(shade)) {
        *shade = mean;
      } else {
        shades[left++] = shade;
      }
    }
    shades = shades.first(left);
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

/// 1 where the swing is more than noise, and as far as `reach` from there.
Mask motion_beyond(const Mask& swings, int noise, int reach) {
  Mask motion(swings.size());
  for (const Run& run : find_runs(swings, noise + 1, 255))
    motion.paste(Mask(run.x1 - run.x0 + 2 * reach, 1 + 2 * reach, 1), run.x0 - reach, run.y - reach);
  return motion;
}

void quiet_pixel_art(std::span<Image> frames, const Image& median) {
  const Mask swings = swings_from(frames, median);
  const bool glows = is_glowing(frames, median);
  Mask motion = motion_beyond(swings, lone_noise, 1);
  mark_pulses(frames, motion);
  std::vector<Rgba*> shades;
  for (std::size_t at = 0; at < median.pixels().size(); ++at) {
    const int kind = glows ? pulsing : motion.pixels()[at];
    const int noise = kind == pulsing ? block_noise : kind == 0 ? lone_noise : pixel_art_noise;
    shades.clear();
    for (Image& frame : frames) {
      Rgba& own = frame.pixels()[at];
      if (swings.pixels()[at] <= noise) own = median.pixels()[at];
      if (own.a != 0) shades.push_back(&own);
    }
    if (swings.pixels()[at] > noise) merge_shades(shades, noise);
  }
}

/// Whole regions are frozen or left, because a choice for each pixel would mottle a part that moves.
void quiet_painting(std::span<Image> frames, const Image& median) {
  std::vector<Image> proxies;
  for (const Image& frame : frames) proxies.push_back(proxy_of(frame, noise_block));
  const Image usual = median_frame(proxies);
  Mask blocks = motion_beyond(swings_from(proxies, usual), block_noise, 1);
  // The plain inside of a part moves with its outline.
  for (const Shape& still : find_shapes(blocks, 0, 0, Touch::sides)) {
    bool reaches_outline = touches_edge(still.box, blocks.size());
    still.each_pixel([&](int x, int y) { reaches_outline = reaches_outline || usual.at(x, y).a < nearly_opaque; });
    if (!reaches_outline) paint(blocks, still, 1);
  }
  Mask motion(median.size());
  for (int y = 0; y < motion.height(); ++y) {
    for (int x = 0; x < motion.width(); ++x) motion.at(x, y) = blocks.at(x / noise_block, y / noise_block);
  }
  freeze(frames, median, motion);
}

}  // namespace

void quiet_codec_noise(std::span<Image> frames, bool pixel_art) {
  (pixel_art ? quiet_pixel_art : quiet_painting)(frames, median_frame(frames));
}

}  // namespace kiln::cleaning
