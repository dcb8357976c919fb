#pragma once

#include <span>
#include <string>
#include <vector>

#include "spritekiln/codec.h"

/// What the animated formats have in common.
namespace kiln::codec {

[[nodiscard]] Clip still_clip(Image image);

/// Refuses more frames than a sprite may have, and more pixels in all of them than an image may.
[[nodiscard]] Result<void> check_clip(std::int64_t width, std::int64_t height, std::int64_t frames);

/// Frames `first` to `last`, in either direction.
struct Passage {
  int first = 0;
  int last = 0;
  bool pingpong = false;
  std::int64_t passes = 0;  ///< 0 is for ever. There and back are two.
};

/// A limited number of passes is written out and played once, unless that takes more steps than a sprite has frames.
[[nodiscard]] Animation animation_of(std::string name, Passage passage, std::span<const int> durations);

/// A clip as browsers play it, `passes` times: a delay of 10 ms or less stands for 100. One frame is a still image.
[[nodiscard]] Clip web_clip(std::vector<Image> frames, std::vector<int> delays_ms, std::int64_t passes);

/// What becomes of a frame's rectangle before the next is drawn.
enum class Disposal : std::uint8_t { keep, clear, restore };

/// Gives the frame that `canvas` shows once `draw` has painted in `area`, and leaves it ready for the next.
template <class Draw>
[[nodiscard]] Image show_frame(Image& canvas, Rect area, Disposal disposal, const Draw& draw) {
  Image shown = canvas;
  draw(shown);
  if (disposal == Disposal::keep) canvas = shown;
  if (disposal == Disposal::clear) canvas.paste(Image(intersect(area, canvas.bounds()).size()), area.x, area.y);
  return shown;
}

}  // namespace kiln::codec
