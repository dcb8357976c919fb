#pragma once

#include "bake/inspection.h"
#include "project/open_project.h"

namespace kiln::commands {

/// Fails if a program stands in for a sheet that is there but cannot be used, and the atlas in `output` has that
/// sheet's art. To a watcher, such a sheet is most likely half saved. One that was deleted is no fault.
[[nodiscard]] Result<void> check_no_art_is_lost(const project::Project& project, const Baked& baked,
                                                const Path& output);

}  // namespace kiln::commands
