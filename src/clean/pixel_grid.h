#pragma once

#include "clean/clean.h"

namespace kiln::cleaning {

/// Finds one pixel grid for all the figures, and takes each back to its true size if that keeps the drawing.
void recover_grid(Reading& reading, const CleanOptions& options, const Explain& explain);

}  // namespace kiln::cleaning
