#pragma once

#include <vector>

#include "project/atlas_files.h"
#include "project/stamps.h"
#include "spritekiln/bake.h"
#include "spritekiln/pack.h"
#include "spritekiln/portrait.h"

namespace kiln::project {

struct BakeJob {
  fs::path project = ".";  ///< A manifest, or a folder with a `manifest.json`, a `mod.json` or only `programs`.
  fs::path output;
  PackOptions pack;
  std::vector<std::string> formats;
  bool strict = false;  ///< Any warning fails the bake.
  bool cache = true;
  bool force = false;  ///< Replaces files that `bake` did not write.
};

/// Bakes a project on disk and writes its atlas. An error leaves the previous output as it was.
/// Whether or not it succeeds, it adds to `warnings`, and to `watched` each path that bore on the outcome. When
/// watched, it does not let a program replace the art of a sheet that has just broken.
[[nodiscard]] Result<AtlasSummary> bake_project(const BakeJob& job, const ParallelFor& parallel_for,
                                                std::vector<Diagnostic>& warnings, Stamps* watched = nullptr);

/// Bakes a project on disk into memory, as a game would. It writes nothing, not even a cache.
[[nodiscard]] Result<Baked> read_baked(const fs::path& path, const BakeOptions& options);

/// One of a project's species, as a game would load it. Adds the files that it reads to `inputs`.
[[nodiscard]] Result<Species> read_species(const fs::path& project, std::string_view key, InputFiles& inputs,
                                           std::vector<Diagnostic>& warnings);

}  // namespace kiln::project
