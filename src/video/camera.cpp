#include "video/camera.h"

#include <cmath>

#include "video/fitting.h"

namespace kiln::video {
namespace {

// A rest shorter than this says too little of the camera's speed.
constexpr double least_rest_seconds = 0.2;
// In a second. What grows faster than this is meant to.
constexpr double fastest_zoom = 0.2;

class SpotLine {
 public:
  void add(double time, Spot spot) {
    fits_[0].add({1, time}, spot.x);
    fits_[1].add({1, time}, spot.y);
    fits_[2].add({1, time}, spot.size);
  }
  /// Its value at time 0, or its slope.
  [[nodiscard]] Spot term(int power) const {
    return {fits_[0].solve()[power], fits_[1].solve()[power], fits_[2].solve()[power]};
  }

 private:
  std::array<Fit<2>, 3> fits_;
};

/// Nothing unless the subject rests there long enough.
std::optional<Spot> speed_at_rest(const Track& track, Stretch rest) {
  if (rest.size() * track.tick_seconds < least_rest_seconds) return std::nullopt;
  if (track.ticks[rest.first].frame + 2 > track.ticks[rest.end - 1].frame) return std::nullopt;
  if (!track.shows_subject(rest.first) || !track.shows_subject(rest.end - 1)) return std::nullopt;
  return camera_along(track, rest).speed;
}

/// The subject's mean spot, from which a zoom is measured.
Camera centred(Camera camera, const Track& track, Stretch stretch) {
  Spot sum;
  int count = 0;
  for (int tick = stretch.first; tick < std::min(stretch.end, track.size()); ++tick) {
    if (!track.shows_subject(tick)) continue;
    sum = sum + track.at(tick).spot - camera.at(track.ticks[tick].since);
    ++count;
  }
  camera.spot = camera.spot + sum * (1.0 / std::max(1, count));
  return camera;
}

}  // namespace

Camera camera_along(const Track& track, Stretch stretch) {
  const double middle = (stretch.first + stretch.end - 1) / 2.0;
  SpotLine line;
  for (int tick = stretch.first; tick < stretch.end; ++tick) {
    if (track.shows_subject(tick)) line.add(track.ticks[tick].since - middle, track.at(tick).spot);
  }
  return {middle, line.term(0), line.term(1)};
}

Camera camera_across_cycles(const Track& track, int lag, Stretch moving) {
  Spot sum;
  for (int tick = moving.first; tick + lag < moving.end; ++tick)
    sum = sum + track.at(tick + lag).spot - track.at(tick).spot;
  return {.speed = sum * (1.0 / lag / std::max(1, moving.size() - lag))};
}

Camera camera_over_cycle(const Track& track, Cycle cycle, Stretch moving) {
  const int lag = static_cast<int>(cycle.period);
  const double middle = cycle.first + cycle.period / 2;
  const Stretch pairs{std::max(moving.first, cycle.first - lag / 2),
                      std::min(moving.end - lag, cycle.first + lag / 2 + 1)};
  SpotLine speeds;
  Spot sum;
  int count = 0;
  for (int tick = pairs.first; tick < pairs.end; ++tick) {
    const int again = tick + lag;
    const int next = std::min(again + 1, track.size() - 1);
    if (!track.shows_subject(tick) || !track.shows_subject(again) || !track.shows_subject(next)) continue;
    const double along =
        match_between(track.distance(tick, again), track.distance(tick, next), track.distance(again, next)).along;
    const double from = track.ticks[tick].since;
    const double to = track.ticks[again].since * (1 - along) + track.ticks[next].since * along;
    if (to <= from) continue;
    const Spot moved = track.at(again).spot * (1 - along) + track.at(next).spot * along - track.at(tick).spot;
    speeds.add((from + to) / 2 - middle, moved * (1 / (to - from)));
    sum = sum + moved * (1 / (to - from));
    ++count;
  }
  // A few pairs tell the speed, but not how it changes.
  const bool curved = count >= 6 && count * 2 >= lag;
  const Camera camera = curved ? Camera{middle, {}, speeds.term(0), speeds.term(1)}
                               : Camera{middle, {}, sum * (1.0 / std::max(1, count))};
  return centred(camera, track, {cycle.first, cycle.first + lag});
}

Camera camera_over_action(const Track& track, Stretch action, bool returns) {
  const int last = action.end - 1;
  const std::optional<Spot> before = speed_at_rest(track, {0, action.first + 1});
  const std::optional<Spot> after = speed_at_rest(track, {last, track.size()});
  const double length = std::max(1, track.ticks[last].since - track.ticks[action.first].since);
  Camera camera{(action.first + last) / 2.0};
  if (before && after) camera.gain = (*after - *before) * (1 / (track.size() / 2.0 + length / 2));
  if (before || after)
    camera.speed = (before.value_or(after.value_or(Spot{})) + after.value_or(before.value_or(Spot{}))) * 0.5;
  if (returns && track.shows_subject(action.first) && track.shows_subject(last)) {
    const Spot speed = (track.at(last).spot - track.at(action.first).spot) * (1 / length);
    if (std::abs(speed.size) <= fastest_zoom * track.tick_seconds) camera.speed = speed;
  }
  return centred(camera, track, action);
}

}  // namespace kiln::video
