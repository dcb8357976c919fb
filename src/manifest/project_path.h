#pragma once

#include <string>
#include <string_view>

#include "spritekiln/result.h"

namespace kiln {

/// A path as someone wrote it, with `/` between its parts and no `.` or `..` left among them.
/// Refuses one that leaves the folder it starts from. Symbolic links are the business of whoever reads the file.
[[nodiscard]] Result<std::string> project_path(std::string_view written);

}  // namespace kiln
