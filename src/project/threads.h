#pragma once

#include "spritekiln/parallel.h"

namespace kiln::project {

/// Runs on up to `threads` threads, or on one for each core when that is 0.
[[nodiscard]] ParallelFor make_parallel_for(int threads);

/// Runs at most `lanes` tasks at once, for tasks that each hold much memory. `parallel_for` must outlive the result.
[[nodiscard]] ParallelFor in_lanes(std::size_t lanes, const ParallelFor& parallel_for);

}  // namespace kiln::project
