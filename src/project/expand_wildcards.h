#pragma once

#include <vector>

#include "os/path.h"

namespace kiln::project {

/// What a Unix shell makes of `*` and `?` in any part of a path, since Windows' shells leave that to the program.
/// Letter case is ignored. It gives the path itself if that exists, or if nothing fits.
[[nodiscard]] std::vector<Path> expand_wildcards(const Path& pattern);

}  // namespace kiln::project
