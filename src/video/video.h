#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "codec/reel.h"
#include "core/video_name.h"

/// A video's frames to the poses of one cycle or action, with the bars and the camera's movement taken out.
namespace kiln::video {

/// The frames from `first` to before `end`, shrunk if need be so that no side is longer than `longest`.
struct Showing {
  int first = 0;
  int end = 0;
  int longest = 0;
};

/// Is handed the frames in order. They are equal in size, and each lasts only for the call.
using Viewer = std::function<void(const Image& frame)>;

/// A video that can be played, so that it never has to be held.
struct Film {
  int longest = 0;            ///< Its longer side.
  std::vector<double> times;  ///< The second at which each frame begins, from 0, and then that at which the last ends.
  /// It shows every frame that is asked for, or fails.
  std::function<Result<void>(Showing showing, const Viewer& view)> play;
};

/// Plays the film twice: small, to find the movement, and then the part of it that has the poses. A `span` says which
/// part that is. The record's hash is left for the caller.
[[nodiscard]] Result<codec::Reel> develop(const Film& film, std::optional<VideoSpan> span = {});

}  // namespace kiln::video
