#pragma once

#include <span>
#include <string>
#include <vector>

#include "export/catalog.h"

namespace kiln::exports {

/// One sprite's share of a catalogue, for the formats that give each sprite files of its own.
struct SpriteFiles {
  const Sprite* sprite = nullptr;
  std::string path;  ///< With no extension. No file system takes two sprites' for one, and none has an `@`.
  std::span<const Frame> frames;
  std::span<const Track> tracks;
  std::size_t first_frame = 0;  ///< Where `frames` begins in the catalogue.
};

/// A path without its folders, by which a file refers to one beside it.
[[nodiscard]] inline std::string last_part(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// In the order of the atlas's sprites. Points into `catalog`.
[[nodiscard]] std::vector<SpriteFiles> split_by_sprite(const Catalog& catalog);

}  // namespace kiln::exports
