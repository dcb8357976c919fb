// Light that swells and fades. It is as faint as the shimmer of repainting, but shimmer has no order.
#include "animate/animate.h"

namespace kiln::cleaning {
namespace {

constexpr int least_swing = 14;
constexpr int swing_over_shimmer = 3;
constexpr int least_pulse_area = 4;
// A model's frames drift apart in brightness by less than this share.
constexpr double least_glow = 0.13;

/// Whether a loop of these levels rises once and falls once.
bool swells_once(std::vector<double> levels) {
  const auto [least, most] = std::ranges::minmax(levels);
  std::ranges::rotate(levels, std::ranges::min_element(levels));
  return has_one_peak(levels, (most - least) / 5);
}

/// How far each pixel's brightness ranges. 0 where it moves, or is not solid in every frame.
Mask swings_of(std::span<const Image> frames, const Mask& motion, std::vector<int>& all) {
  Mask swings(motion.size());
  for (std::size_t at = 0; at < swings.pixels().size(); ++at) {
    int least = 255;
    int most = 0;
    const bool holds = motion.pixels()[at] == 0 && std::ranges::all_of(frames, [&](const Image& frame) {
                         least = std::min(least, luma(frame.pixels()[at]));
                         most = std::max(most, luma(frame.pixels()[at]));
                         return frame.pixels()[at].a >= nearly_opaque;
                       });
    if (holds) swings.pixels()[at] = clamp_byte(all.emplace_back(most - least));
  }
  return swings;
}

}  // namespace

bool is_glowing(std::span<const Image> frames, const Image& median) {
  constexpr std::size_t enough_samples = 1024;
  const std::size_t count = median.pixels().size();
  std::vector<double> gains;
  for (const Image& frame : frames) {
    std::vector<double> own;
    for (std::size_t at = 0; at < count; at += count / enough_samples | 1) {
      const Rgba usual = median.pixels()[at];
      const Rgba color = frame.pixels()[at];
      if (usual.a == 255 && color.a == 255 && luma(usual) > 48) own.push_back(1.0 * luma(color) / luma(usual));
    }
    gains.push_back(own.empty() ? 1 : cleaning::median(own));
  }
  return gains.size() > 2 && std::ranges::max(gains) - std::ranges::min(gains) >= least_glow && swells_once(gains);
}

void mark_pulses(std::span<const Image> frames, Mask& motion) {
  if (frames.size() < 3) return;
  std::vector<int> all;
  const Mask swings = swings_of(frames, motion, all);
  const int least = std::max(least_swing, swing_over_shimmer * percentile(std::move(all), 60));
  for (const Shape& patch : find_shapes(swings, least, 255, Touch::sides)) {
    // An edge that wanders swings too, but along a line, and its pixels do not swing together.
    if (patch.area < least_pulse_area || patch.area * 3 < length_of(patch.box) * 4) continue;
    std::vector<double> levels;
    for (const Image& frame : frames) {
      patch.each_pixel([&frame, &sum = levels.emplace_back()](int x, int y) { sum += luma(frame.at(x, y)); });
    }
    double swung = 0;
    patch.each_pixel([&](int x, int y) { swung += swings.at(x, y); });
    const bool together = std::ranges::max(levels) - std::ranges::min(levels) >= 0.85 * swung;
    if (together && swells_once(levels)) paint(motion, patch, pulsing);
  }
}

}  // namespace kiln::cleaning
