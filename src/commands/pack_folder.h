#pragma once

#include <vector>

#include "commands/atlas_files.h"
#include "spritekiln/pack.h"

namespace kiln::commands {

struct PackJob {
  Path folder;
  Path output;  ///< May lie inside `folder`, and is then not packed.
  PackOptions pack;
  std::vector<std::string> formats;
  bool force = false;  ///< Replaces files that `pack` did not write.
};

/// Packs every image under a folder, keyed by its path without the extension, and writes the atlas.
/// An error leaves the previous output as it was. Adds to `warnings` whether or not it succeeds.
[[nodiscard]] Result<AtlasSummary> pack_folder(const PackJob& job, const ParallelFor& parallel_for,
                                               std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
