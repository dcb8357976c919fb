#pragma once

#include "bake/sheet_memory.h"
#include "manifest/description.h"
#include "spritekiln/bake.h"

namespace kiln::studio {

/// Refuses a `frames` that is far more than its sheet shows, unless the manifest `before` had it too. Cutting a
/// painting so finely takes minutes and gigabytes, and is never what was meant.
[[nodiscard]] Result<void> check_frame_counts(const BakeInput& input, const ManifestData& before,
                                              const std::shared_ptr<SheetMemory>& memory);

}  // namespace kiln::studio
