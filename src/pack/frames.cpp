#include "pack/frames.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <memory>

#include "core/color_table.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln {
namespace {

[[maybe_unused]] bool is_sound(const Animation& animation, int frames) {
  return !animation.frames.empty() && animation.frames.size() == animation.durations.size() &&
         std::ranges::all_of(animation.frames, [&](int frame) { return frame >= 0 && frame < frames; });
}

}  // namespace

Result<LooseSprite> loosen(const NamedFrames& named) {
  assert(!named.frames.empty());
  if (std::ssize(named.frames) > limits::sprite_frames) {
    return fail({.file = named.file,
                 .cause = fmt::format("\"{}\" has {} frames, past the limit of 1,024", named.key, named.frames.size()),
                 .mend = "split it into several sprites"});
  }
  const int frames = static_cast<int>(named.frames.size());
  assert(std::ranges::all_of(named.animations, [&](const Animation& each) { return is_sound(each, frames); }));

  Size box;
  for (const Image& frame : named.frames) box = {std::max(box.w, frame.width()), std::max(box.h, frame.height())};
  LooseSprite loose{.sprite = {.key = named.key,
                               .size = box,
                               .pivot = named.pivot.value_or(Position{box.w / 2.0, box.h / 2.0}),
                               .frames = frames,
                               .animations = named.animations,
                               .markers = named.markers},
                    .file = named.file};
  if (named.mount) loose.sprite.mounts = {*named.mount};
  if (named.animations.empty()) loose.sprite.animations = {default_animation(frames)};
  for (const Image& frame : named.frames) {
    const Rect content = content_bounds(frame);
    const Point offset{content.x + (box.w - frame.width()) / 2, content.y + (box.h - frame.height()) / 2};
    loose.sprite.cells.push_back({.offset = offset});
    loose.tiles.emplace_back(frame.crop(content));
  }
  return loose;
}

template <class T>
const T* TileStore::copy_of(std::span<const T> values) {
  std::unique_lock lock(mutex_);
  auto* copy = static_cast<T*>(memory_.allocate(values.size_bytes(), alignof(T)));
  lock.unlock();
  std::ranges::uninitialized_copy(values, std::span(copy, values.size()));
  return copy;
}

void TileStore::keep(LooseSprite& loose) {
  for (Tile& tile : loose.tiles) {
    if (tile.empty()) continue;
    const auto [width, height] = tile.size();
    Image pixels(width, height);
    tile.paint(pixels.view());
    Grid<std::uint8_t> indices(width, height);
    ColorTable table;
    bool few_colors = true;
    for (int y = 0; few_colors && y < height; ++y) few_colors = table.index_row(pixels.row(y), width, indices.row(y));
    if (few_colors) {
      const GridView<const std::uint8_t> kept(copy_of<std::uint8_t>(indices.pixels()), width, height, width);
      tile = Tile(kept, copy_of<Rgba>(table.colors()));
    } else {
      tile = Tile(ImageView(copy_of<Rgba>(pixels.pixels()), width, height, width));
    }
  }
}

}  // namespace kiln
