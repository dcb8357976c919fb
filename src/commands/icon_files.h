#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/files.h"
#include "spritekiln/parallel.h"

namespace kiln::commands {

struct IconJob {
  std::vector<Path> inputs;  ///< Pictures, or folders of them.
  Path output;               ///< A folder. It may lie inside an input, and is then not read.
  std::vector<int> sizes = {16, 24, 48};
  std::optional<Region> crop;
  std::string species_key;  ///< With one, the only input is a project, which has the crop.
  std::optional<bool> finished;
  bool force = false;  ///< Replaces files beside the inputs that `icons` did not write.
};

struct IconSet {
  struct Icon {
    int size = 0;
    Path path;
  };

  Path input;
  std::vector<Icon> icons;
  std::optional<bool> cleaned;  ///< The input had a fake background, which was removed. Unknown for a species.
  std::vector<Diagnostic> warnings;
  Result<void> written;  ///< All of the icons, or none.
};

/// Writes each picture at each size. One that fails does not stop the others; an error from the job as a whole means
/// that nothing was written. Adds to `warnings` whether or not it succeeds.
[[nodiscard]] Result<std::vector<IconSet>> write_icons(const IconJob& job, const ParallelFor& parallel_for,
                                                       std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
