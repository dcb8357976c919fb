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
// In seconds. Less is only a slow start, or one held pose.
constexpr double shortest_rest = 0.13;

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
    return std::abs(tick - end) * track.tick_seconds < shortest_rest ? end : tick;
  };
  const int first = leaves_rest(0, 1);
  const int last = leaves_rest(track.size() - 1, -1);
  return first < last ? Stretch{first, last + 1} : Stretch{0, track.size()};
}

/// How far an unsteady camera moves a held pose from one frame to the next. It is 0 where too few are held to tell.
double shake_of(const Track& track, Stretch stretch, double slack) {
  constexpr double widest_shake = 0.08;
  std::vector<double> moves;
  for (int tick = stretch.first + 1; tick < stretch.end; ++tick) {
    if (track.ticks[tick].since == tick && unlikeness(track.at(tick - 1), track.at(tick)) <= slack)
      moves.push_back(track.radii(track.own_spot(tick) - track.own_spot(tick - 1), tick));
  }
  const double shake = std::ssize(moves) * 3 < stretch.size() ? 0 : 2.5 * cleaning::median(moves);
  return shake > spot_noise && shake < widest_shake ? shake : 0;
}

/// A run of ticks that show one pose.
struct Hold {
  int first = 0;
  int middle = 0;
  int ticks = 0;
  Spot shake;  // how far the camera was off at the middle tick

  void lengthen(int least) { ticks = std::max(ticks, least); }
};

int usual_length(const std::vector<Hold>& holds) {
  std::vector<int> lengths(holds.size());
  std::ranges::transform(holds, lengths.begin(), &Hold::ticks);
  return cleaning::median(lengths);
}

std::vector<Hold> holds_in(const Track& track, Stretch stretch, double slack) {
  std::vector<Hold> holds;
  for (int tick = stretch.first; tick < stretch.end; ++tick) {
    if (holds.empty() || track.distance(holds.back().first, tick) > slack) holds.push_back({tick});
    ++holds.back().ticks;
  }
  for (Hold& hold : holds) {
    hold.middle = hold.first + (hold.ticks - 1) / 2;
    for (int tick = hold.first; track.shake > 0 && tick < hold.first + hold.ticks; ++tick)
      hold.shake = hold.shake + (track.own_spot(hold.middle) - track.own_spot(tick)) * (1.0 / hold.ticks);
  }
  return holds;
}

/// The holds as poses that last for `ticks` in all. Where there are too many, they are thinned evenly.
std::vector<Pose> timed(const Track& track, std::vector<Hold> holds, double ticks) {
  std::vector<double> ends;
  ends.reserve(holds.size());
  for (const Hold& hold : holds) ends.push_back(hold.ticks + (ends.empty() ? 0 : ends.back()));
  const auto [shortest, longest] = std::ranges::minmax(holds, {}, &Hold::ticks);
  // Ten poses a second in a film of 24 frames are held now for two and now for three.
  bool even = longest.ticks - shortest.ticks <= 1 && usual_length(holds) > 1;
  if (std::ssize(holds) > limits::video_poses) {
    std::vector<Hold> kept;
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
    poses[at] = {holds[at].middle, std::max(shortest_ms, end_of(at) - end_of(at - 1)), holds[at].shake};
  return poses;
}

Movement cycle_of(Track& track, Cycle cycle, Stretch moving, double slack) {
  const bool rigid = track.camera.has_value();
  track.camera = camera_over_cycle(track, cycle, moving);
  if (!rigid) track.shake = shake_of(track, moving, slack);
  const int length = maths::round_to_int(cycle.period);
  std::vector<Hold> holds = holds_in(track, {cycle.first, std::min(track.size(), cycle.first + length)}, slack);
  // The cycle may begin in the middle of a hold, and then ends in the same one.
  if (holds.size() > 2 && track.distance(holds.back().first, holds.front().first) <= slack) {
    holds.front().ticks += holds.back().ticks;
    holds.pop_back();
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

double longest_step(const Track& track, Stretch stretch) {
  double longest = 0;
  for (int tick = stretch.first + 1; tick < stretch.end; ++tick)
    longest = std::max(longest, track.distance(tick - 1, tick));
  return longest;
}

Movement action_of(Track& track, Stretch action, double swing, double slack, bool whole) {
  // An effect comes from nothing and goes to nothing.
  while (!whole && action.size() > 1 && !track.shows_subject(action.first)) ++action.first;
  while (!whole && action.size() > 1 && !track.shows_subject(action.end - 1)) --action.end;
  const bool ends_at_rest = action.end < track.size();
  if (!whole && !ends_at_rest) action = up_to_return(track, action, swing);
  const double gap = track.distance(action.first, action.end - 1);
  const bool closes = gap <= std::max(slack, swing * rest_share);
  // A loop may stop one step short of its first pose.
  const bool comes_round = gap <= std::max(swing * return_share, ends_at_rest ? 0 : longest_step(track, action));
  const Kind kind = !comes_round ? Kind::one_way : ends_at_rest ? Kind::round_trip : Kind::cycle;
  if (!track.camera) track.camera = camera_over_action(track, action, closes);
  std::vector<Hold> holds = holds_in(track, action, slack);
  if (closes && !whole && holds.size() > 2) holds.pop_back();
  // A rest was cut down to one tick, and is shown for as long as any other pose.
  const int usual = usual_length(holds);
  if (action.first > 0) holds.front().lengthen(usual);
  if (ends_at_rest) holds.back().lengthen(usual);
  int ticks = 0;
  for (const Hold& hold : holds) ticks += hold.ticks;
  return {kind, timed(track, std::move(holds), ticks), *track.camera};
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
  std::optional<Cycle> cycle = whole ? std::nullopt : find_cycle(track, moving);
  if (cycle && rigid) {
    // A line through a bob leans with its first and last swings, which shifts the period.
    track.camera = camera_across_cycles(track, maths::round_to_int(cycle->period), moving);
    cycle = find_cycle(track, moving).value_or(*cycle);
  }
  return cycle ? cycle_of(track, *cycle, moving, slack) : action_of(track, moving, swing, slack, whole);
}

}  // namespace kiln::video
