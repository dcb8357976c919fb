#pragma once

#include <cstdint>

#include "bake/assemble.h"
#include "core/digest.h"

namespace kiln {

/// What planning an atlas needs to know of an art's frames, so that a rebake need not load them.
struct ArtFacts {
  Size size;
  int frames = 0;
  bool has_team_paint = false;
  /// These two cost a look at every pixel, and are set only by `weigh`.
  std::int64_t trimmed_area = 0;
  Digest digest;
};

/// With no teams, nothing is looked for as paint.
[[nodiscard]] ArtFacts facts_of(const Art& art, bool has_teams);
void weigh(const Art& art, ArtFacts& facts);

}  // namespace kiln
