#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/import.h"
#include "import/import_sprite.h"

namespace kiln::importer {

/// One input of an import.
struct ImportSource {
  Path root;  ///< What its tree's paths start from, as the user would write it.
  FileTree tree;
  /// What comes before those paths in the project, if it lies there: empty, or ending with a slash.
  std::optional<std::string> in_project;
  /// Their keys are final, their images sound, and the facings of an animation equally long.
  std::vector<ImportSprite> sprites;

  /// Makes a diagnostic's file relative to where the user is.
  [[nodiscard]] Diagnostic locate(Diagnostic diagnostic) const;
};

/// Whether the job's inputs are the sheets of one character, so that the source of the first has them all.
[[nodiscard]] bool are_one_character(const ImportJob& job);

/// Finds the sprites in `input`, for the project in `project_root`, which has no link in it. Gives every faulty image.
[[nodiscard]] tl::expected<ImportSource, std::vector<Diagnostic>> read_source(const Path& input,
                                                                              const Path& project_root,
                                                                              const ImportJob& job,
                                                                              const ParallelFor& parallel_for,
                                                                              std::vector<Diagnostic>& warnings);

}  // namespace kiln::importer
