#pragma once

#include "video/track.h"

namespace kiln::video {

/// Where on the way from one pose to the next a third lies.
struct Match {
  double along = 0;  ///< From 0 to 1.
  double miss = 0;   ///< How far off the way it is.
};

/// From its distances to the two, and theirs from each other.
[[nodiscard]] Match match_between(double to_first, double to_second, double step);

struct Cycle {
  int first = 0;
  double period = 0;   ///< In ticks. It is seldom a whole number.
  bool rough = false;  ///< It never comes round closely.
};

/// The shortest cycle that most of the stretch repeats, at the place where it closes best.
[[nodiscard]] std::optional<Cycle> find_cycle(const Track& track, Stretch stretch);

}  // namespace kiln::video
