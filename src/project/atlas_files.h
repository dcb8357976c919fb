#pragma once

#include <span>
#include <string>
#include <vector>

#include "project/output.h"
#include "spritekiln/atlas.h"
#include "spritekiln/export.h"
#include "spritekiln/parallel.h"

namespace kiln::project {

/// What was written for an atlas.
struct AtlasSummary {
  struct Page {
    fs::path path;
    Size size;
    std::size_t bytes = 0;
  };

  fs::path json_path;
  std::vector<Page> pages;
  std::vector<fs::path> exports;
  std::size_t sprites = 0;
  std::size_t cells = 0;
};

/// The files of each of `formats`, once however often it is named. Adds to `warnings`.
[[nodiscard]] Result<std::vector<ExportFile>> make_exports(const Atlas& atlas, std::span<const std::string> formats,
                                                           std::vector<Diagnostic>& warnings);

/// Writes the pages, `exports` and `atlas.json` into `folder`, all or none, with `atlas.json` last.
[[nodiscard]] Result<AtlasSummary> write_atlas(const Atlas& atlas, std::vector<ExportFile> exports,
                                               const fs::path& folder, const InputFiles& inputs,
                                               const ParallelFor& parallel_for);

}  // namespace kiln::project
