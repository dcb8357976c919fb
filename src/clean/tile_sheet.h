#pragma once

#include <optional>

#include "clean/clean.h"

namespace kiln::cleaning {

/// A painted sheet of opaque tiles has no background: its tiles are cut out as they are. Nothing for any other sheet,
/// or where a hint says that it is something else.
[[nodiscard]] std::optional<Result<Reading>> read_tile_sheet(ImageView sheet, const CleanOptions& options,
                                                             const Explain& explain);

}  // namespace kiln::cleaning
