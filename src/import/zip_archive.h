#pragma once

#include "import/file_tree.h"

namespace kiln::importer {

inline constexpr project::FileLimit archive_limit{1'024 * limits::mebibyte,
                                                  "an archive"};  ///< Packed, and also unpacked.
inline constexpr int archive_entries = 200'000;

/// A ZIP in memory, whose files are unpacked only when read. Refuses the whole archive if it is past a limit, if a path
/// leaves it or names two different files, or if an entry is a link. Such an error names no file.
[[nodiscard]] Result<FileTree> open_zip(Bytes archive);

}  // namespace kiln::importer
