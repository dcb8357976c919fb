#pragma once

#include <span>
#include <string>
#include <vector>

#include "commands/old_pages.h"
#include "export/companions.h"
#include "export/tile_numbers.h"
#include "project/output.h"
#include "project/refusal.h"
#include "spritekiln/atlas.h"
#include "spritekiln/export.h"
#include "spritekiln/parallel.h"

namespace kiln::commands {

/// What was written for an atlas.
struct AtlasSummary {
  struct Page {
    Path path;
    Size size;
    std::size_t bytes = 0;
  };

  Path json_path;
  std::vector<Page> pages;
  std::vector<Path> exports;  ///< Every other file.
  std::size_t sounds = 0;
  std::size_t maps = 0;
  std::size_t sprites = 0;
  std::size_t cells = 0;
  std::vector<Path> written;  ///< The others were already as they should be.
  std::vector<Path> removed;
};

/// Its files are for editing and baking again, so they hold the art as it is before teams and turning.
inline constexpr std::string_view editable_format = "ase";

[[nodiscard]] bool exports_to_tiled(std::span<const std::string> formats);

/// The files of each of `formats`, once however often it is named. Adds to `warnings` and to `tile_numbers`.
/// `sources` is for the editable format.
[[nodiscard]] Result<std::vector<ExportFile>> make_exports(const Atlas& atlas, std::span<const PageNote> pages,
                                                           const Atlas& sources, std::span<const std::string> formats,
                                                           tiled::TileNumbers& tile_numbers,
                                                           std::vector<Diagnostic>& warnings);

struct AtlasDestination {
  Path folder;
  project::Writer writer;
  const project::InputFiles& inputs;
  /// Runs once nothing is in the way, and before anything in the folder changes.
  std::function<void()> before_writing;
  OldPages old_pages;  ///< Has each page that is not painted.
};

/// Writes the pages, `companions` and `atlas.json`, all or none, with `atlas.json` last. Leaves alone a file that
/// would not change, removes those that only the previous atlas had, and refuses to replace anyone else's.
[[nodiscard]] Result<AtlasSummary> write_atlas(const Atlas& atlas, std::span<const PageNote> pages,
                                               Companions companions, const AtlasDestination& to,
                                               const ParallelFor& parallel_for);

}  // namespace kiln::commands
