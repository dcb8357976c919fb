#pragma once

#include "clean/clean.h"
#include "clean/triage.h"

namespace kiln::cleaning {

/// The stages for a sheet that is not finished: matte, layout and grid.
[[nodiscard]] Result<Reading> read_raw(Image sheet, const Triage& verdict, const CleanOptions& options,
                                       const Explain& explain, const Recall& recall = {});

}  // namespace kiln::cleaning
