#include "codec/playback.h"

#include <cstdlib>

#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec {

Clip still_clip(Image image) {
  Clip clip;
  clip.frames.push_back(std::move(image));
  return clip;
}

Result<void> check_clip(std::int64_t width, std::int64_t height, std::int64_t frames) {
  if (frames > limits::sprite_frames) return fail("the animation is past the limit of 1,024 frames", "split it");
  return limits::check_image(width, height, frames);
}

Animation animation_of(std::string name, Passage passage, std::span<const int> durations) {
  const int length = std::abs(passage.last - passage.first) + 1;
  const bool bounces = passage.pingpong && length > 1;
  // A turn shows the end frame only once.
  const std::int64_t all_steps = bounces ? passage.passes * (length - 1) + 1 : passage.passes * length;
  const bool ends = passage.passes > 0 && all_steps <= limits::sprite_frames;
  Animation animation{.name = std::move(name), .play = ends ? Play::once : bounces ? Play::pingpong : Play::loop};
  const int period = bounces ? 2 * (length - 1) : length;
  for (int step = 0; step < (ends ? all_steps : length); ++step) {
    const int phase = step % period;
    const int along = phase < length ? phase : period - phase;
    const int frame = passage.first + (passage.first <= passage.last ? along : -along);
    animation.frames.push_back(frame);
    animation.durations.push_back(durations[frame]);
  }
  return animation;
}

Clip web_clip(std::vector<Image> frames, std::vector<int> delays_ms, std::int64_t passes) {
  constexpr int unmeant_ms = 10;
  constexpr int usual_ms = 100;
  constexpr int hour_ms = 3'600'000;
  if (frames.size() == 1) return {.frames = std::move(frames)};
  for (int& delay : delays_ms) delay = delay <= unmeant_ms ? usual_ms : std::min(delay, hour_ms);
  Animation all = animation_of("default", {.last = static_cast<int>(frames.size()) - 1, .passes = passes}, delays_ms);
  return {.frames = std::move(frames), .durations = std::move(delays_ms), .animations = {std::move(all)}};
}

}  // namespace kiln::codec
