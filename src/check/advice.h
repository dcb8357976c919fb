#pragma once

#include "check/finding.h"

namespace kiln::check {

/// What made a frame, and so what its user can do about it. The rules' own mends are for a raw clip.
enum class Maker : std::uint8_t {
  cleaner,  ///< A sheet that the bake has cleaned already.
  artist,   ///< Finished art, which no hint is meant to change.
  program,
};

void advise(Finding& finding, Maker maker);

}  // namespace kiln::check
