#include "import/file_tree.h"

#include <algorithm>
#include <memory>

#include "core/fail.h"
#include "project/folder.h"

namespace kiln::importer {

bool FileTree::has(const std::string& path) const { return std::ranges::binary_search(paths, path); }

std::span<const std::string> FileTree::under(const std::string& folder) const {
  const auto first = std::ranges::lower_bound(paths, folder);
  const auto is_inside = [&](const std::string& path) { return path.starts_with(folder); };
  return {first, std::partition_point(first, paths.end(), is_inside)};
}

Result<FileTree> open_folder_tree(const Path& folder) {
  const auto inputs = std::make_shared<project::InputFiles>();
  const Result<project::Folder> opened = project::Folder::open(folder, *inputs);
  if (!opened) return fail(opened.error());
  auto paths = project::list_files(folder, project::Depth::all);
  if (!paths) return fail(paths.error());
  return FileTree{std::move(*paths), [inputs, inside = *opened](const std::string& path) {
                    return inside.read(path, project::image_limit);
                  }};
}

}  // namespace kiln::importer
