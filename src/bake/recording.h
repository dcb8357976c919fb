#pragma once

#include <optional>
#include <span>
#include <vector>

#include "manifest/description.h"
#include "spritekiln/result.h"

namespace kiln {

/// What a file says of its frames besides their pixels. A sheet or a folder says nothing.
struct Recording {
  std::vector<int> durations;
  std::vector<Animation> animations;
  std::optional<Position> pivot;  ///< In the file's pixels.
  std::optional<Position> mount;  ///< Likewise.
  std::vector<Marker> markers;    ///< Likewise.
  int width = 0;                  ///< Of a frame.
  bool filmed = false;            ///< The way to play is only what a video seemed to show.

  [[nodiscard]] bool empty() const { return durations.empty(); }
  [[nodiscard]] bool has_tags() const;
  /// The one of `animations` that `anim` plays: its `tag`, or with no row or range its namesake. Null for none.
  [[nodiscard]] Result<const Animation*> tag_for(const AnimEntry& anim) const;
  /// Gives `animation`, which shows these of the file's frames for `anim`, their times and the file's way to play.
  void retime(Animation& animation, std::span<const int> drawings, const AnimEntry& anim) const;
};

}  // namespace kiln
