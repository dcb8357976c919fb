#pragma once

#include "bake/sheet_art.h"

namespace kiln {

/// Where nothing says how a painted action plays, and it plainly does not return to its start, makes it play once.
void find_one_shots(const SheetJob& work, Art& art);

}  // namespace kiln
