#pragma once

#include "video/cycle.h"

/// On a plain ground only the subject shows what the camera does. So the camera is whatever moves a pose that comes
/// again, or that is held.
namespace kiln::video {

/// The straight line that fits the subject's spots best.
[[nodiscard]] Camera camera_along(const Track& track, Stretch stretch);

/// The steady speed at which the subject has moved on each time that it comes round.
[[nodiscard]] Camera camera_across_cycles(const Track& track, int lag, Stretch moving);

/// A subject that walks across the picture is brought to walk on the spot too.
[[nodiscard]] Camera camera_over_cycle(const Track& track, Cycle cycle, Stretch moving);

/// From the rests before and after it, or from its ends where it `returns` to its first pose.
[[nodiscard]] Camera camera_over_action(const Track& track, Stretch action, bool returns);

}  // namespace kiln::video
