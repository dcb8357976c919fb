#pragma once

#include "cli/outcome.h"
#include "spritekiln/parallel.h"

/// Everything that goes to standard error. Colour and the progress bar appear only on a terminal.
namespace kiln::cli {

void print_messages(const Outcome& outcome);

/// `parallel_for`, drawing a bar for any loop that keeps the user waiting.
[[nodiscard]] ParallelFor with_progress(ParallelFor parallel_for);

}  // namespace kiln::cli
