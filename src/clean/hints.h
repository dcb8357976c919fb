#pragma once

#include "clean/clean.h"
#include "spritekiln/clean_options.h"
#include "spritekiln/result.h"

namespace kiln::cleaning {

/// Refuses a hint that no sheet of this size could honour.
[[nodiscard]] Result<void> check_hints(const CleanOptions& options, Size sheet);

[[nodiscard]] Result<Reading> too_many_drawings(std::size_t drawings);

}  // namespace kiln::cleaning
