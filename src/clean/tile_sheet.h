#pragma once

#include <optional>

#include "clean/raw.h"

namespace kiln::cleaning {

/// Painted ground has no background. A sheet's tiles are cut out as they are, and one texture stays whole. Nothing for
/// any other sheet, or where a hint says that it is something else.
[[nodiscard]] std::optional<Result<Reading>> read_tile_sheet(const Image& sheet, const Triage& verdict,
                                                             const CleanOptions& options, const Explain& explain);

}  // namespace kiln::cleaning
