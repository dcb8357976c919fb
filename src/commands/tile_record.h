#pragma once

#include <string>
#include <vector>

#include "export/tile_numbers.h"
#include "project/folder.h"

namespace kiln::commands {

/// The file among a project's sources that keeps Tiled's tile numbers, since an output folder may be deleted.
class TileRecord {
 public:
  /// `manifest_name` is empty for a folder without one. Where there is no record, or it cannot be written, the
  /// tilesets in `output` give their numbers; so they do even when the job is not `exporting`, and will remove them.
  /// `sources` must outlive the result.
  [[nodiscard]] static Result<TileRecord> open(const project::Folder& sources, const std::string& manifest_name,
                                               const Path& output, bool exporting);

  [[nodiscard]] tiled::TileNumbers& numbers() { return numbers_; }

  /// Writes the record if there are new numbers. Warns if it cannot, or if a tile in the output gets another number.
  void keep(std::vector<Diagnostic>& warnings) const;

 private:
  TileRecord(const project::Folder& sources, std::string name) : sources_(&sources), name_(std::move(name)) {}

  [[nodiscard]] std::optional<Diagnostic> find_renumbered() const;

  const project::Folder* sources_;
  std::string name_;
  tiled::TileNumbers recorded_;
  tiled::TileNumbers in_output_;
  tiled::TileNumbers numbers_;
};

}  // namespace kiln::commands
