#pragma once

#include "bake/artwork.h"

namespace kiln::project {

/// As `clean`, but each frame is one object, trimmed, and neither aligned nor frozen. All scale alike, so that the
/// widest and the tallest fit the size in `options`. The frame of an empty cell is empty.
[[nodiscard]] Result<Cleaned> split_sheet(Artwork sheet, const CleanOptions& options, const Explain& explain);

}  // namespace kiln::project
