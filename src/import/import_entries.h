#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "import/import_placement.h"
#include "manifest/description.h"
#include "project/manifest_edit.h"

namespace kiln::importer {

/// Adds to a manifest what it lacks. A clip is known by its path, so the user may rename keys and animations.
class EntryWriter {
 public:
  /// `edit` has the text of `manifest`, whose lines end with `line_end`. Both must outlive this object.
  EntryWriter(const ManifestData& manifest, project::ManifestEdit& edit, std::string line_end);

  struct Written {
    enum class Change : std::uint8_t { none, added, extended };
    std::string key;  ///< In the manifest.
    Change change = Change::none;
    std::vector<const PlacedClip*> clips;  ///< Those that the manifest now names, and did not before.
  };

  /// `clips` are the sprite's. What must be left out, because it would replace something, is a warning with no file.
  Written write(const ImportSprite& sprite, std::span<const PlacedClip> clips, std::vector<Diagnostic>& warnings);

  /// Whether the manifest names this file or folder.
  [[nodiscard]] bool names(const std::string& path) const { return users_.contains(path); }

 private:
  /// What names a path. Either may be null.
  struct User {
    const SpriteEntry* entry = nullptr;
    const AnimEntry* animation = nullptr;
  };

  /// Null when nothing names the clip, or the folder of frames that it lies in.
  [[nodiscard]] const User* user_of(const PlacedClip& placed) const;
  /// Adds those of one animation's `sides` that are new, if that replaces nothing, and tells whether it did.
  bool extend(const SpriteEntry& entry, std::span<const PlacedClip> sides);

  project::ManifestEdit& edit_;
  std::string line_end_;
  std::set<std::string> keys_;
  std::map<std::string, User> users_;
};

}  // namespace kiln::importer
