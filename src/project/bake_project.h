#pragma once

#include <vector>

#include "project/atlas_files.h"
#include "spritekiln/pack.h"

namespace kiln::project {

struct BakeJob {
  fs::path project = ".";  ///< A manifest, or a folder with a `manifest.json`, a `mod.json` or only `programs`.
  fs::path output;
  PackOptions pack;
  bool strict = false;  ///< Any warning fails the bake.
};

/// Bakes a project on disk and writes its atlas. An error leaves the previous output as it was.
/// Adds to `warnings` whether or not it succeeds.
[[nodiscard]] Result<AtlasSummary> bake_project(const BakeJob& job, const ParallelFor& parallel_for,
                                                std::vector<Diagnostic>& warnings);

}  // namespace kiln::project
