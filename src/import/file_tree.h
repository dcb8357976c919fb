#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "project/files.h"

namespace kiln::importer {

/// The files of a folder or of an archive.
struct FileTree {
  std::vector<std::string> paths;  ///< As `list_files` gives them.
  /// From any thread. An error names the file by its path in the tree.
  std::function<Result<Bytes>(const std::string& path)> read;

  [[nodiscard]] bool has(const std::string& path) const;
  /// The paths that start with `folder`, which is empty or ends with a slash.
  [[nodiscard]] std::span<const std::string> under(const std::string& folder) const;
};

/// It reads nothing outside `folder`, wherever its links lead.
[[nodiscard]] Result<FileTree> open_folder_tree(const Path& folder);

}  // namespace kiln::importer
