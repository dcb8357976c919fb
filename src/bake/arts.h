#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bake/assemble.h"
#include "bake/jobs.h"

namespace kiln {

/// Makes or recalls one job's art, and appends to the warnings. Any thread may call it.
using ArtMaker = std::function<Result<Art>(const Job& job, std::vector<Diagnostic>& warnings)>;

/// The art of each job, in order. Appends their warnings, each once. Of several errors, it gives the first job's.
[[nodiscard]] Result<std::vector<Art>> make_arts(const BakeInput& input, std::span<const Job> jobs,
                                                 const ArtMaker& make, const ParallelFor& parallel,
                                                 std::vector<Diagnostic>& warnings);

}  // namespace kiln
