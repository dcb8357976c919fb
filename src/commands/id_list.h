#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "project/files.h"

namespace kiln::commands {

/// Refuses an id that is empty or is not UTF-8, whose face no game could ask for again.
[[nodiscard]] Result<std::string> parse_id(std::string_view text);

/// The distinct ids of a file with one on each line, in order. Skips blank lines and those that start with `# `.
[[nodiscard]] Result<std::vector<std::string>> read_ids(const Path& path, std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
