#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "video/sighting.h"

namespace kiln::video {

/// Where a subject that held still would be seen at each tick. It moves at a speed that changes evenly.
struct Camera {
  double origin = 0;  ///< The tick at which it has `spot` and `speed`.
  Spot spot;
  Spot speed;
  Spot gain;  ///< Of speed, in a tick.

  [[nodiscard]] Spot at(double tick) const {
    const double since = tick - origin;
    return spot + speed * since + gain * (since * since / 2);
  }
};

/// Poses that are less unlike than this are one.
inline constexpr double same_pose = 0.4;
/// A subject that moves by less than this many radii has not moved.
inline constexpr double spot_noise = 0.012;

/// The subject through a film, at even ticks of time. A frame that is shown for long has several.
struct Track {
  struct Tick {
    int frame = 0;  ///< Among the sightings.
    int since = 0;  ///< The tick at which that frame came.
  };

  std::deque<Sighting> sightings;
  std::vector<Tick> ticks;
  double tick_seconds = 0;
  /// Until it is known, the subject's place and size say nothing about its pose.
  std::optional<Camera> camera;
  double shake = 0;  ///< In radii, where the camera is unsteady by more than `spot_noise`.

  [[nodiscard]] int size() const { return static_cast<int>(ticks.size()); }
  [[nodiscard]] const Sighting& at(int tick) const { return sightings[ticks[tick].frame]; }
  [[nodiscard]] bool shows_subject(int tick) const { return !at(tick).body.empty(); }
  /// The subject's spot, less the camera's.
  [[nodiscard]] Spot own_spot(int tick) const {
    return at(tick).spot - camera.value_or(Camera{}).at(ticks[tick].since);
  }
  /// The length of a change of spot, in radii of the subject at `tick`.
  [[nodiscard]] double radii(Spot change, int tick) const;
  /// How unlike the poses at two ticks are.
  [[nodiscard]] double distance(int a, int b) const;
};

/// The ticks from `first` to before `end`.
struct Stretch {
  int first = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - first; }
};

/// How far the pose gets from where it began, over a stretch.
[[nodiscard]] double swing_of(const Track& track, Stretch stretch);

}  // namespace kiln::video
