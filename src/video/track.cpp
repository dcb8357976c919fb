#include "video/track.h"

#include <cmath>

#include "core/maths.h"

namespace kiln::video {

double Track::radii(Spot change, int tick) const {
  return std::sqrt((change.x * change.x + change.y * change.y) / maths::exp(2 * at(tick).spot.size) +
                   change.size * change.size);
}

double Track::distance(int a, int b) const {
  // About what moving a figure by so much would do to its look.
  constexpr double levels_per_radius = 60;
  if (ticks[a].frame == ticks[b].frame) return 0;
  const double pose = unlikeness(at(a), at(b));
  if (!camera || !shows_subject(a) || !shows_subject(b)) return pose;
  const Spot moved = own_spot(a) - own_spot(b);
  const double place = levels_per_radius * std::max(0.0, radii(moved, std::min(a, b)) - std::max(shake, spot_noise));
  return std::sqrt(pose * pose + place * place);
}

double swing_of(const Track& track, Stretch stretch) {
  double swing = 0;
  for (int tick = stretch.first; tick < stretch.end; ++tick)
    swing = std::max(swing, track.distance(stretch.first, tick));
  return swing;
}

}  // namespace kiln::video
