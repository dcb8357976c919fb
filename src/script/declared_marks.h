#pragma once

#include <vector>

#include "script/argument.h"
#include "spritekiln/marks.h"

namespace kiln::script {

/// Appends what a program's `points` or `hitboxes` say.
void read_marks(const Argument& table, MarkKind kind, std::vector<Mark>& marks);

}  // namespace kiln::script
