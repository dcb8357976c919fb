#pragma once

#include <vector>

#include "project/output.h"
#include "spritekiln/bake.h"
#include "spritekiln/portrait.h"

namespace kiln::project {

/// Bakes a project on disk into memory, as a game would. It writes nothing, not even a cache.
[[nodiscard]] Result<Baked> read_baked(const Path& path, const BakeOptions& options);

/// One of a project's species, as a game would load it. Adds the files that it reads to `inputs`.
[[nodiscard]] Result<Species> read_species(const Path& project, std::string_view key, InputFiles& inputs,
                                           std::vector<Diagnostic>& warnings);

/// The keys of a project's species, in the manifest's order.
[[nodiscard]] Result<std::vector<std::string>> read_species_keys(const Path& project, InputFiles& inputs);

}  // namespace kiln::project
