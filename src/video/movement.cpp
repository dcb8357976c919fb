#include "video/movement.h"

#include <cmath>

#include "core/maths.h"
#include "core/size_limits.h"
#include "shape/measures.h"
#include "video/camera.h"

namespace kiln::video {
namespace {

using Kind = codec::Movement;

// Shares of the whole movement's swing: what a rest may waver, what a held pose may, and how near an end must come
// to the beginning to be a return.
constexpr double rest_share = 0.1;
constexpr double held_share = 0.06;
constexpr double return_share = 0.3;
// In radii a second. A camera drifts more slowly than this, so anything faster is a leap.
constexpr double leap_speed = 1.2;

/// The distance that noise alone puts between two frames of one pose, where the film holds any.
double noise_of(const Track& track, double swing) {
  std::vector<double> steps;
  for (int tick = 1; tick < track.size(); ++tick) {
    const double step = track.distance(tick - 1, tick);
    if (track.ticks[tick].since == tick && step < swing * rest_share) steps.push_back(step);
  }
  return cleaning::median(steps);
}

/// From the last tick of the rest before, to the first of the rest after.
Stretch moving_part(const Track& track, double swing) {
  const double waver = std::max(same_pose, swing * rest_share);
  const auto leaves_rest = [&](int end, int way) {
    int tick = end;
    for (int next = tick + way; next >= 0 && next < track.size(); tick = next, next += way) {
      const int apart = std::abs(track.ticks[next].since - track.ticks[tick].since);
      const double speed = track.radii(track.at(next).spot - track.at(tick).spot, tick) / std::max(1, apart);
      if (track.distance(end, next) > waver || speed > leap_speed * track.tick_seconds) break;
    }
    return tick;
  };
  const int first = leaves_rest(0, 1);
  const int last = leaves_rest(track.size() - 1, -1);
  return first < last ? Stretch{first, last + 1} : Stretch{0, track.size()};
}

/// Each run of ticks that shows one pose.
std::vector<Stretch> holds_in(const Track& track, Stretch stretch, double slack) {
  std::vector<Stretch> holds;
  for (int tick = stretch.first; tick < stretch.end; ++tick) {
    if (holds.empty() || track.distance(holds.back().first, tick) > slack) holds.push_back({tick, tick});
    ++holds.back().end;
  }
  return holds;
}

int usual_length(const std::vector<Stretch>& holds) {
  std::vector<int> lengths(holds.size());
  std::ranges::transform(holds, lengths.begin(), &Stretch::size);
  return cleaning::median(lengths);
}

/// The holds as poses that last for `ticks` in all. Where there are too many, they are thinned evenly.
std::vector<Pose> timed(const Track& track, std::vector<Stretch> holds, double ticks) {
  std::vector<double> ends;
  for (const Stretch hold : holds) ends.push_back(hold.size() + (ends.empty() ? 0 : ends.back()));
  const auto [shortest, longest] = std::ranges::minmax(holds, {}, &Stretch::size);
  // Ten poses a second in a film of 24 frames are held now for two and now for three.
  bool even = longest.size() - shortest.size() <= 1 && (shortest.size() > 1 || usual_length(holds) > 1);
  if (std::ssize(holds) > limits::video_poses) {
    std::vector<Stretch> kept;
    for (int at = 0; at < limits::video_poses; ++at) {
      const double time = (ends.back() - 1) * at / (limits::video_poses - 1);
      kept.push_back(holds[std::ranges::upper_bound(ends, time) - ends.begin()]);
    }
    holds = std::move(kept);
    even = true;
  }
  const auto count = static_cast<int>(holds.size());
  const auto end_of = [&](int at) {
    const double share = at < 0 ? 0 : even ? (at + 1.0) / count : ends[at] / ends.back();
    return maths::round_to_int(1000 * share * ticks * track.tick_seconds);
  };
  // Browsers, and so our own reader, take anything shorter for a tenth of a second.
  constexpr int shortest_ms = 11;
  std::vector<Pose> poses(count);
  for (int at = 0; at < count; ++at)
    poses[at] = {holds[at].first + (holds[at].size() - 1) / 2, std::max(shortest_ms, end_of(at) - end_of(at - 1))};
  return poses;
}

Movement cycle_of(Track& track, Cycle cycle, Stretch moving, double slack) {
  track.camera = camera_over_cycle(track, cycle, moving);
  const int length = maths::round_to_int(cycle.period);
  std::vector<Stretch> holds = holds_in(track, {cycle.first, std::min(track.size(), cycle.first + length)}, slack);
  // The cycle may begin in the middle of a hold, and then ends in the same one.
  if (holds.size() > 2 && track.distance(holds.back().first, holds.front().first) <= slack) {
    const int rest = holds.back().size();
    holds.pop_back();
    std::vector<Stretch> whole = holds;
    whole.front().end += rest;
    std::vector<Pose> poses = timed(track, whole, cycle.period);
    poses.front().tick = holds.front().first;
    return {cycle.rough ? Kind::rough_cycle : Kind::cycle, poses, *track.camera};
  }
  return {cycle.rough ? Kind::rough_cycle : Kind::cycle, timed(track, holds, cycle.period), *track.camera};
}

/// A film of little more than one cycle is cut where it passes its first pose again.
Stretch up_to_return(const Track& track, Stretch action, double swing) {
  int nearest = action.end - 1;
  for (int tick = action.end - action.size() / 4; tick < action.end; ++tick) {
    if (track.distance(action.first, tick) + same_pose < track.distance(action.first, nearest)) nearest = tick;
  }
  return track.distance(action.first, nearest) <= swing * return_share ? Stretch{action.first, nearest + 1} : action;
}

Movement action_of(Track& track, Stretch action, double swing, double slack, bool whole) {
  if (!whole && action.end == track.size()) action = up_to_return(track, action, swing);
  const double gap = track.distance(action.first, action.end - 1);
  const bool returns = gap <= swing * return_share;
  // A span may stop one step short of its first pose, as a cycle does.
  double longest_step = 0;
  for (int tick = action.first + 1; tick < action.end; ++tick)
    longest_step = std::max(longest_step, track.distance(tick - 1, tick));
  if (!track.camera) track.camera = camera_over_action(track, action, returns);
  std::vector<Stretch> holds = holds_in(track, action, slack);
  const bool closes = holds.size() > 2 && track.distance(holds.front().first, action.end - 1) <= std::max(slack, swing * rest_share);
  if (closes && !whole) holds.pop_back();
  std::vector<Stretch> shown = holds;
  // A rest was cut down to one tick, and is shown for as long as any other pose.
  for (const std::size_t at : {std::size_t{0}, holds.size() - 1}) {
    if (!whole) holds[at].end = holds[at].first + std::max(holds[at].size(), usual_length(shown));
  }
  int ticks = 0;
  for (const Stretch hold : holds) ticks += hold.size();
  std::vector<Pose> poses = timed(track, holds, ticks);
  poses.front().tick = shown.front().first;
  poses.back().tick = std::min(poses.back().tick, shown.back().end - 1);
  const bool comes_round = returns || (whole && gap <= longest_step);
  return {comes_round ? Kind::round_trip : Kind::one_way, poses, *track.camera};
}

}  // namespace

Movement find_movement(Track& track, bool whole) {
  // A pose that changes by less than this is noise, unless the subject moves as one piece.
  constexpr double least_swing = 2 * same_pose;
  const Stretch all{0, track.size()};
  track.camera.reset();
  double swing = swing_of(track, all);
  track.camera = camera_along(track, all);
  const double swing_in_place = swing_of(track, all);
  // Where the pose hardly changes beside the place, as in a bob, the place is the movement.
  const bool rigid = swing < 2 * least_swing && swing_in_place > 3 * swing;
  if (rigid) {
    swing = swing_in_place;
  } else {
    track.camera.reset();
  }
  if (swing < least_swing) return {Kind::still, {{0, 0}}, camera_along(track, all)};

  const double slack = std::max({same_pose, swing * held_share, 1.5 * noise_of(track, swing)});
  const Stretch moving = whole ? all : moving_part(track, swing);
  const std::optional<Cycle> cycle = whole ? std::nullopt : find_cycle(track, moving);
  return cycle ? cycle_of(track, *cycle, moving, slack) : action_of(track, moving, swing, slack, whole);
}

}  // namespace kiln::video
