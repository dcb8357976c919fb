#include <algorithm>
#include <array>

#include "clean/finished.h"
#include "project/import_sprite.h"

namespace kiln::project {
namespace {

constexpr int largest_drawn_side = 400;  // A model that paints gives 512 pixels or more.
constexpr int smallest_grid_side = 64;

/// Near a corner of the colour cube other than black, as a background that is meant to be removed is.
bool is_key_color(Rgba color) {
  constexpr int slack = 24;
  const auto is_extreme = [](int sample) { return sample <= slack || sample >= 255 - slack; };
  return color.a == 255 && is_extreme(color.r) && is_extreme(color.g) && is_extreme(color.b) &&
         std::max({color.r, color.g, color.b}) > slack;
}

/// One flat colour all over is a tile.
bool is_keyed(const Image& image) {
  const int right = image.width() - 1;
  const int bottom = image.height() - 1;
  const std::array corners = {image.at(0, 0), image.at(right, 0), image.at(0, bottom), image.at(right, bottom)};
  return std::ranges::all_of(corners, is_key_color) && !std::ranges::all_of(image.pixels(), is_key_color);
}

/// How many stretches of `length` have something in them, with clear gaps between. `line` gives a row or a column.
template <class Line>
int count_runs(const Image& image, int length, const Line& line) {
  int runs = 0;
  bool inside = false;
  for (int at = 0; at < length; ++at) {
    const bool filled = !content_bounds(image.crop(line(at))).empty();
    runs += filled && !inside ? 1 : 0;
    inside = filled;
  }
  return runs;
}

bool looks_like_frames(const Image& image) {
  const int width = image.width();
  const int height = image.height();
  if (count_runs(image, width, [&](int x) { return Rect{x, 0, 1, height}; }) < 2) return false;
  if (2 * width >= 3 * height) return true;
  return width >= smallest_grid_side && count_runs(image, height, [&](int y) { return Rect{0, y, width, 1}; }) > 1;
}

}  // namespace

ImageFacts facts_of(const Clip& clip) {
  const Image& first = clip.frames.front();
  const auto [width, height] = first.size();
  const bool has_clear = std::ranges::any_of(first.pixels(), [](Rgba color) { return color.a == 0; });
  const bool is_small = std::max(width, height) <= largest_drawn_side ||
                        (has_clear && std::min(width, height) < cleaning::smallest_painted_sheet);
  const bool finished = is_small && (has_clear || !is_keyed(first));
  return {.frames = clip.frames.size(),
          .blank = std::ranges::all_of(clip.frames, [](const Image& frame) { return content_bounds(frame).empty(); }),
          .finished = finished,
          .one_frame = finished && clip.frames.size() == 1 && !looks_like_frames(first)};
}

}  // namespace kiln::project
