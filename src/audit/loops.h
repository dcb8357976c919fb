#pragma once

#include <optional>
#include <span>
#include <string>

#include "audit/pose.h"

namespace kiln::audit {

/// One frame and the next.
struct Step {
  const Image* from = nullptr;
  const Image* to = nullptr;
  Stance before;
  Stance after;
  double mismatch = 0;
};

/// Round a loop of aligned frames, and so from the last to the first too.
[[nodiscard]] std::vector<Step> steps_round(std::span<const Image* const> frames);

/// What was measured, if the last step is far larger than any other.
[[nodiscard]] std::optional<std::string> find_seam(std::span<const Step> steps);

}  // namespace kiln::audit
