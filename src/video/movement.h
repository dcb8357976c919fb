#pragma once

#include "codec/reel.h"
#include "video/track.h"

namespace kiln::video {

struct Pose {
  int tick = 0;  ///< The one that shows it.
  int milliseconds = 0;
  Spot shake;  ///< How far the camera was off its course just then.
};

struct Movement {
  codec::Movement kind = codec::Movement::still;
  std::vector<Pose> poses;  ///< In order, with no repeat. There is one at least.
  Camera camera;
};

/// One cycle, or else the one action without the rests round it. It looks for neither in a track that is to be taken
/// `whole`. The track's camera is changed.
[[nodiscard]] Movement find_movement(Track& track, bool whole);

}  // namespace kiln::video
