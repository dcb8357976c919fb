#pragma once

#include "clean/clean.h"

namespace kiln::cleaning {

/// Finished art, cut into its cells if it is a sheet and otherwise whole. Every pixel is kept.
[[nodiscard]] Result<Reading> read_finished(ImageView sheet, const CleanOptions& options, const Explain& explain);

/// Likewise for equal frames that came apart, as one row.
[[nodiscard]] Result<Reading> read_finished_frames(std::vector<Image> frames, const CleanOptions& options);

/// For figures that were cut out of a fake background but never repainted: finds their cells, as on finished art, so
/// that each keeps its place.
[[nodiscard]] Result<Reading> keep_places(Reading cut_out, const CleanOptions& options);

}  // namespace kiln::cleaning
