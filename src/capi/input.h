#pragma once

#include <optional>

#include "project/files.h"
#include "spritekiln/bake.h"
#include "spritekiln/c.h"

namespace kiln::capi {

/// Where a `kiln_bake_input` says that the project is.
struct ProjectSource {
  std::optional<Path> path;
  BakeInput in_memory;  ///< When there is no path.
};

[[nodiscard]] ProjectSource read_input(const kiln_bake_input* given);

}  // namespace kiln::capi
