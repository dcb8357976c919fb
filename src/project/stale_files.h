#pragma once

#include <span>
#include <vector>

#include "export/listed_files.h"
#include "project/output.h"

namespace kiln::project {

/// What the `atlas.json` now in `folder` lists, and `fresh` does not replace. A file that has since been edited, or
/// that a link leads to, is the user's and is left out, as is an input.
[[nodiscard]] std::vector<fs::path> find_stale_files(const fs::path& folder, std::span<const OutputFile> fresh,
                                                     const InputFiles& inputs);
/// Likewise, for the `earlier` files that something else lists.
[[nodiscard]] std::vector<fs::path> find_stale_files(const fs::path& folder, std::span<const ListedFile> earlier,
                                                     std::span<const OutputFile> fresh, const InputFiles& inputs);

/// Also removes the folders below `folder` that this empties.
void remove_stale_files(const fs::path& folder, std::span<const fs::path> files);

}  // namespace kiln::project
