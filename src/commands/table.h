#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln::commands {

struct TableRow {
  int line = 0;                    ///< Where it starts.
  std::vector<std::string> cells;  ///< One for each column that was asked for: trimmed, and empty if there is none.
};

/// Reads the named `columns` of a table as a spreadsheet saves it: UTF-8 or UTF-16, with commas, semicolons, tabs or
/// bars. The header is the first row that names the first of them, in any case. Other columns, rows above the header
/// and rows with nothing in these columns are left out. A cell's bytes are not checked.
[[nodiscard]] Result<std::vector<TableRow>> read_table(BytesView file, std::span<const std::string_view> columns,
                                                       std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
