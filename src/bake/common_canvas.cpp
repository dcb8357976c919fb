#include "bake/common_canvas.h"

#include <cstdlib>

namespace kiln {
namespace {

/// An opaque picture with `color` along its top and sides, and in more of it than an outline would take.
bool lies_on(const Image& frame, Rgba color) {
  constexpr int noise = 16;
  const auto is_color = [color](Rgba pixel) {
    return std::max({std::abs(pixel.r - color.r), std::abs(pixel.g - color.g), std::abs(pixel.b - color.b)}) <= noise;
  };
  if (!std::ranges::all_of(frame.pixels(), [](Rgba pixel) { return pixel.a == 255; })) return false;
  const auto [width, height] = frame.size();
  std::int64_t on_edge = std::count_if(frame.row(0), frame.row(0) + width, is_color);
  for (int y = 0; y < height; ++y) on_edge += int{is_color(frame.at(0, y))} + int{is_color(frame.at(width - 1, y))};
  const std::int64_t in_all = std::ranges::count_if(frame.pixels(), is_color);
  const std::int64_t area = frame.size().area();
  return 4 * on_edge >= 3 * std::int64_t{width + 2 * height} && 4 * in_all >= area && 50 * in_all <= 49 * area;
}

}  // namespace

void put_on_canvas(std::vector<Image>& frames, Size canvas) {
  if (std::ranges::all_of(frames, [&](const Image& frame) { return frame.size() == canvas; })) return;
  const Rgba corner = frames.front().at(0, 0);
  const bool painted = std::ranges::all_of(frames, [&](const Image& frame) { return lies_on(frame, corner); });
  for (Image& frame : frames) {
    Image whole(canvas, painted ? corner : Rgba{});
    whole.paste(frame, (canvas.w - frame.width()) / 2, canvas.h - frame.height());
    frame = std::move(whole);
  }
}

}  // namespace kiln
