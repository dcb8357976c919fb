#pragma once

#include <string>
#include <vector>

#include "project/files.h"
#include "spritekiln/portrait.h"

namespace kiln::commands {

/// One individual to draw.
struct Recruit {
  std::string id;
  std::string species;  ///< Empty where the table does not say.
  Individual traits;    ///< Its own id is unused.
  int line = 0;         ///< In the table, if it is from one.
};

/// The distinct rows of a table of id, species, rank, variance, scars and accent. `defaults` fill its empty cells.
[[nodiscard]] Result<std::vector<Recruit>> read_roster(const Path& path, const Individual& defaults,
                                                       std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
