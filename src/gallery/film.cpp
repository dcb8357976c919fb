#include "gallery/film.h"

#include <algorithm>

#include "core/fail.h"
#include "core/size_limits.h"
#include "transform/resample.h"

namespace kiln::gallery {
namespace {

constexpr int rest_ms = 1'000;
constexpr int whole_turn_ms = 3'000;
constexpr int longest_ms = 60'000;  // An animated PNG cannot time a frame much longer.

void add_shot(Film& film, const Cell& cell, int duration_ms) {
  if (film.shots.empty() || *film.shots.back().cell != cell) film.shots.push_back({&cell});
  int& total = film.shots.back().duration_ms;
  total = std::min(total + duration_ms, longest_ms);
}

}  // namespace

Rect Film::bounds() const {
  Rect box;
  for (const Shot& shot : shots) {
    box = unite(box, {shot.cell->offset.x, shot.cell->offset.y, shot.cell->rect.w, shot.cell->rect.h});
  }
  return box.empty() ? Rect{0, 0, 1, 1} : box;
}

Film film_of(const Sprite& sprite, const Animation& animation, int team, int heading) {
  Film film;
  const auto add = [&](int step) {
    add_shot(film, sprite.cell(team, heading, animation.frames[step]), animation.durations[step]);
  };
  const int count = static_cast<int>(animation.frames.size());
  for (int step = 0; step < count; ++step) add(step);
  for (int step = count - 2; animation.play == Play::pingpong && step > 0; --step) add(step);
  if (animation.play == Play::once) add_shot(film, *film.shots.back().cell, rest_ms);
  return film;
}

Film turn_of(const Sprite& sprite, int team, int heading) {
  Film film;
  const int frame = sprite.animations.front().frames.front();
  for (int step = 0; step < sprite.headings; ++step) {
    // Browsers slow a frame of 10 ms or less to 100.
    add_shot(film, sprite.cell(team, (heading + step) % sprite.headings, frame),
             std::max(20, whole_turn_ms / sprite.headings));
  }
  return film;
}

Result<std::vector<Image>> develop(const Film& film, const Atlas& atlas, int scale) {
  const Rect box = film.bounds();
  const Size size{box.w * scale, box.h * scale};
  if (const Result<void> fits = limits::check_image(size.w, size.h, std::ssize(film.shots)); !fits) {
    return fail(fits.error());
  }
  std::vector<Image> frames;
  for (const Film::Shot& shot : film.shots) {
    Image frame(box.size());
    frame.paste(atlas.pixels(*shot.cell), shot.cell->offset.x - box.x, shot.cell->offset.y - box.y);
    frames.push_back(scale == 1 ? std::move(frame) : area_average(frame, size));
  }
  return frames;
}

}  // namespace kiln::gallery
