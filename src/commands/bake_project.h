#pragma once

#include <vector>

#include "commands/atlas_files.h"
#include "project/stamps.h"
#include "spritekiln/bake.h"
#include "spritekiln/pack.h"

namespace kiln::commands {

struct BakeJob {
  Path project = ".";  ///< A manifest, or a folder with a `manifest.json`, a `mod.json` or only `programs`.
  Path output;
  PackOptions pack;
  std::vector<std::string> formats;
  bool strict = false;  ///< Any warning fails the bake.
  bool cache = true;
  bool force = false;  ///< Replaces files that `bake` did not write.
  PrintListener print;
};

/// Bakes a project on disk and writes its atlas. An error leaves the previous output as it was.
/// Whether or not it succeeds, it adds to `warnings`, and to `watched` each path that bore on the outcome. When
/// watched, it does not let a program replace the art of a sheet that has just broken.
[[nodiscard]] Result<AtlasSummary> bake_project(const BakeJob& job, const ParallelFor& parallel_for,
                                                std::vector<Diagnostic>& warnings, project::Stamps* watched = nullptr);

}  // namespace kiln::commands
