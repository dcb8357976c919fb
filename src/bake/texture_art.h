#pragma once

#include "bake/sheet_art.h"

namespace kiln {

/// A terrain's frames from its texture or Wang set: its plain variants, and then its 14 corner tiles.
[[nodiscard]] Result<Art> texture_art(const SheetJob& work);

}  // namespace kiln
