#pragma once

#include "spritekiln/parallel.h"

namespace kiln::project {

/// Runs on up to `threads` threads, or on one for each core when that is 0.
[[nodiscard]] ParallelFor make_parallel_for(int threads);

}  // namespace kiln::project
