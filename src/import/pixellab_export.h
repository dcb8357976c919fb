#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/file_tree.h"

/// What PixelLab gives for a character. Facings are those of manifest/compass.h, and paths are the tree's own.
namespace kiln::importer {

struct PixelLabAnimation {
  std::string label;  ///< As the export has it, such as `taking_a_punch-04c0be52`.
  std::string name;   ///< Without that suffix. A facing that was ordered again is a second animation of the same name.
  std::map<int, std::vector<std::string>> frames;  ///< By facing. Neither it nor any list is empty.
};

/// One look of the character. The older layout has only one, with no name.
struct PixelLabState {
  std::string name;
  std::map<int, std::string> rotations;
  std::vector<PixelLabAnimation> animations;
};

/// The folders of `tree` that each hold an export, in order. Each is empty or ends with a slash.
[[nodiscard]] std::vector<std::string> find_pixellab_exports(const FileTree& tree);

/// Reads the export in such a `folder` by its `metadata.json`, of either layout, or else by the names of its files.
/// Gives at least one state, and every path is in the tree. What has no frames or an unknown facing is a warning.
[[nodiscard]] Result<std::vector<PixelLabState>> read_pixellab_export(const FileTree& tree, const std::string& folder,
                                                                      std::vector<Diagnostic>& warnings);

}  // namespace kiln::importer
