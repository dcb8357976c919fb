#include "gallery/film.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/fail.h"
#include "core/pixel.h"
#include "core/size_limits.h"
#include "transform/resample.h"

namespace kiln::gallery {
namespace {

constexpr int rest_ms = 1'000;
constexpr int whole_turn_ms = 3'000;
constexpr int shortest_ms = 20;     // Browsers slow a frame of 10 ms or less to 100.
constexpr int longest_ms = 60'000;  // An animated PNG cannot time a frame much longer.
constexpr int longest_common_loop_ms = 10'000;

std::int64_t length_of(const Film& film) {
  std::int64_t length = 0;
  for (const Film::Shot& shot : film.shots) length += shot.duration_ms;
  return length;
}

/// Follows a film round its loop.
class Playhead {
 public:
  explicit Playhead(const Film& film) : film_(film), ends_(film.shots.front().duration_ms) {}

  const std::vector<Film::Layer>& seek(std::int64_t time_ms) {
    while (ends_ <= time_ms) {
      shot_ = (shot_ + 1) % film_.shots.size();
      ends_ += film_.shots[shot_].duration_ms;
    }
    return film_.shots[shot_].layers;
  }
  [[nodiscard]] std::int64_t shot_ends() const { return ends_; }

 private:
  const Film& film_;
  std::size_t shot_ = 0;
  std::int64_t ends_;
};

void draw_layer(Image& frame, Point corner, const Film::Layer& layer, const Atlas& atlas) {
  const Rect box = layer.bounds();
  if (box.empty()) return;
  const ImageView pixels = atlas.pixels(layer.cell);
  for (int y = 0; y < box.h; ++y) {
    for (int x = 0; x < box.w; ++x) {
      Rgba& under = frame.at(box.x - corner.x + x, box.y - corner.y + y);
      under = blend_over(pixels.at(x / layer.zoom, y / layer.zoom), under);
    }
  }
}

}  // namespace

Rect Film::Layer::bounds() const {
  return {corner.x + cell.offset.x * zoom, corner.y + cell.offset.y * zoom, cell.rect.w * zoom, cell.rect.h * zoom};
}

Rect Film::Shot::bounds() const {
  Rect box;
  for (const Layer& layer : layers) box = unite(box, layer.bounds());
  return box;
}

Rect Film::bounds() const {
  Rect box;
  for (const Shot& shot : shots) box = unite(box, shot.bounds());
  return box.empty() ? Rect{0, 0, 1, 1} : box;
}

void Film::add(std::vector<Layer> layers, int duration_ms) {
  if (shots.empty() || shots.back().layers != layers) shots.push_back({std::move(layers)});
  int& total = shots.back().duration_ms;
  total = std::clamp(total + duration_ms, 1, longest_ms);
}

int heading_ms(int headings) { return std::max(shortest_ms, whole_turn_ms / headings); }

Film film_of(const Sprite& sprite, const Animation& animation, int team, int heading, Film::Layer place) {
  Film film;
  const auto add = [&](int step) {
    place.cell = sprite.cell(team, heading, animation.frames[step]);
    film.add({place}, animation.durations[step]);
  };
  const int count = static_cast<int>(animation.frames.size());
  for (int step = 0; step < count; ++step) add(step);
  for (int step = count - 2; animation.play == Play::pingpong && step > 0; --step) add(step);
  if (animation.play == Play::once) film.add({place}, rest_ms);
  return film;
}

Film overlaid(const Film& under, const Film& over) {
  const auto joined = [](std::vector<Film::Layer> lower, const std::vector<Film::Layer>& upper) {
    lower.insert(lower.end(), upper.begin(), upper.end());
    return lower;
  };
  Film film;
  if (under.shots.size() == 1 || over.shots.size() == 1) {
    for (const Film::Shot& low : under.shots) {
      for (const Film::Shot& high : over.shots)
        film.add(joined(low.layers, high.layers), over.shots.size() == 1 ? low.duration_ms : high.duration_ms);
    }
    return film;
  }
  const std::int64_t common = std::lcm(length_of(under), length_of(over));
  const std::int64_t length = common <= longest_common_loop_ms ? common : std::max(length_of(under), length_of(over));
  Playhead low(under);
  Playhead high(over);
  for (std::int64_t time = 0; time < length;) {
    // Two changes that come close together make one.
    const std::int64_t shown = time + shortest_ms - 1;
    std::vector<Film::Layer> layers = joined(low.seek(shown), high.seek(shown));
    const std::int64_t next = std::min(low.shot_ends(), high.shot_ends());
    const std::int64_t end = next + shortest_ms > length ? length : next;
    film.add(std::move(layers), static_cast<int>(end - time));
    time = end;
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
    for (const Film::Layer& layer : shot.layers) draw_layer(frame, {box.x, box.y}, layer, atlas);
    frames.push_back(scale == 1 ? std::move(frame) : area_average(frame, size));
  }
  return frames;
}

}  // namespace kiln::gallery
