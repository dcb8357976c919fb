#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "import/import_source.h"

namespace kiln::importer {

/// Where a clip lies in the project, or is to. These paths start from the project's folder.
struct PlacedClip {
  enum class State : std::uint8_t {
    missing,  ///< Wholly, or in part with the rest the same.
    same,
    different,
  };
  struct Copy {
    std::string from;  ///< In the source's tree.
    std::string to;
  };

  const ImportClip* clip = nullptr;
  std::string path;  ///< What the manifest names.
  State state = State::same;
  std::vector<Copy> copies;  ///< Those that are missing.
  std::int64_t bytes = 0;    ///< Of all its files, unless it is used where it lies.
};

/// A clip that is in the project already stays where it is. Any other belongs under `sheets/KEY`.
[[nodiscard]] Result<PlacedClip> place_clip(const ImportSource& source, const std::string& key, const ImportClip& clip,
                                            const Path& project_root);

/// Whether a manifest can hold it: JSON has no way to write what is not UTF-8.
[[nodiscard]] bool is_utf8(const std::string& text);

}  // namespace kiln::importer
