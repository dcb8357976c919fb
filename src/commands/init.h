#pragma once

#include <vector>

#include "project/files.h"

namespace kiln::commands {

/// Writes a small working project into `folder`, and gives the files that it made. A folder that has a manifest is
/// refused. Any other file that is already there is kept, with a warning.
[[nodiscard]] Result<std::vector<Path>> init_project(const Path& folder, std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
