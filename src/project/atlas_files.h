#pragma once

#include <span>
#include <string>
#include <vector>

#include "bake/store.h"
#include "export/companions.h"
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
  std::vector<fs::path> exports;  ///< Every other file.
  std::size_t sounds = 0;
  std::size_t maps = 0;
  std::size_t sprites = 0;
  std::size_t cells = 0;
  std::vector<fs::path> written;  ///< The others were already as they should be.
  std::vector<fs::path> removed;
};

/// The files of each of `formats`, once however often it is named. Adds to `warnings`.
[[nodiscard]] Result<std::vector<ExportFile>> make_exports(const Atlas& atlas, std::span<const std::string> formats,
                                                           std::vector<Diagnostic>& warnings);

/// Writes the pages, `companions` and `atlas.json` into `folder`, all or none, with `atlas.json` last. Leaves alone a
/// file that would not change, and removes those that only the previous atlas had. `store` spares encoding a page
/// again.
[[nodiscard]] Result<AtlasSummary> write_atlas(const Atlas& atlas, Companions companions, const fs::path& folder,
                                               const InputFiles& inputs, const ParallelFor& parallel_for,
                                               const Store& store = {});

}  // namespace kiln::project
