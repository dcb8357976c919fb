#pragma once

#include <vector>

#include "project/output.h"
#include "spritekiln/atlas.h"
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
  std::size_t sprites = 0;
  std::size_t cells = 0;
};

/// Writes the pages and `atlas.json` into `folder`, all or none, with `atlas.json` last.
[[nodiscard]] Result<AtlasSummary> write_atlas(const Atlas& atlas, const fs::path& folder, const InputFiles& inputs,
                                               const ParallelFor& parallel_for);

}  // namespace kiln::project
