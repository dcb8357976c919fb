#pragma once

#include "spritekiln/clean_options.h"
#include "spritekiln/result.h"

namespace kiln::cleaning {

/// Refuses a hint that no sheet of this size could honour.
[[nodiscard]] Result<void> check_hints(const CleanOptions& options, Size sheet);

}  // namespace kiln::cleaning
