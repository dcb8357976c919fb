#pragma once

#include <cstdint>
#include <optional>

#include "spritekiln/clean_options.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// What kind of image this is. Every command and library asks here, before anything is keyed, shrunk or levelled.
namespace kiln::cleaning {

enum class Origin : std::uint8_t {
  finished,  ///< Nothing shows that it is raw, so it keeps its pixels.
  drawn,     ///< Its background is fake, but nothing in the art is an accident.
  painted,   ///< A model's work, or a lossy copy of something.
};

struct Triage {
  Origin origin = Origin::finished;
  std::optional<Diagnostic> doubt;  ///< Why the verdict is a close call.
  bool exact = false;               ///< It is raw, but has few colours and no grain, and so no blur either.
  bool filmed = false;              ///< It is the poses of a video, side by side.
};

/// Judges a sheet, or one of a clip's frames. `finished`, and any hint that only raw art needs, overrule the evidence.
[[nodiscard]] Triage triage(ImageView image, const CleanOptions& options);

}  // namespace kiln::cleaning
