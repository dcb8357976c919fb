#include "studio/thumbnail.h"

#include <algorithm>

#include "transform/resample.h"

namespace kiln::studio {
namespace {

constexpr int longest_side = 112;
constexpr std::size_t most_frames = 64;

}  // namespace

Flipbook thumbnail(const Snapshot& snapshot, std::size_t index, int team) {
  const Sprite& sprite = snapshot.sprite_at(index);
  const int heading = resting_heading(snapshot.inspection.arts[index]);
  Animation animation = sprite.animations.front();
  // A terrain's frames are tiles, which do not play, and the first is a whole one.
  if (is_terrain(snapshot.manifest().terrains, sprite.key)) animation.frames = {0};
  animation.frames.resize(std::min(most_frames, animation.frames.size()));
  animation.durations.resize(animation.frames.size());

  std::vector<Cell> cells;
  cells.reserve(animation.frames.size());
  for (const int frame : animation.frames)
    cells.push_back(sprite.cell(sprite.teams.empty() ? 0 : team, heading, frame));
  const Rect bounds = bounds_of(cells);
  const int side = std::max({longest_side, bounds.w, bounds.h});
  const Size size{std::max(1, bounds.w * longest_side / side), std::max(1, bounds.h * longest_side / side)};
  Flipbook book{.durations = animation.durations, .play = animation.play};
  for (const Cell& cell : cells) {
    Image frame(bounds.size());
    if (!cell.rect.empty())
      frame.paste(snapshot.atlas().pixels(cell), cell.offset.x - bounds.x, cell.offset.y - bounds.y);
    book.frames.push_back(size == frame.size() ? std::move(frame) : area_average(frame, size));
  }
  return book;
}

}  // namespace kiln::studio
