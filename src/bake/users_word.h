#pragma once

#include "bake/sheet_art.h"

/// The user has the last word, for as long as the sheet is the one that they spoke of.
namespace kiln {

/// The entry less the mends that were made on other sheets than its own, with a warning for each such sheet. Nothing
/// when it has none.
[[nodiscard]] std::optional<SpriteEntry> without_stale_mends(const SheetJob& work);

/// Drops the job's warnings that its entry accepts, and those about frames that it leaves out.
void drop_settled_warnings(const SheetJob& work, const Art& art);

}  // namespace kiln
