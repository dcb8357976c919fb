#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

namespace kiln {

/// The file name that `atlas.json` gives a page: `atlas-0.png` for the first.
[[nodiscard]] std::string page_file_name(std::size_t page);

/// The text of `atlas.json` (docs/atlas.md). Each page's pixels belong in the file that `page_file_name` names.
[[nodiscard]] std::string write_atlas_json(const Atlas& atlas);

/// A page, as `atlas.json` describes it.
struct PageFile {
  std::string image;  ///< Relative to `atlas.json`, and inside its folder.
  Size size;
  std::uint64_t hash = 0;  ///< The `pixel_hash` of the image that was baked with this `atlas.json`.
  bool operator==(const PageFile&) const = default;
};

/// From each key to its file, relative to `atlas.json` and inside its folder.
struct AssetPaths {
  std::map<std::string, std::string> sounds;
  std::map<std::string, std::string> maps;
  bool operator==(const AssetPaths&) const = default;
};

struct AtlasFile {
  /// Ready for the lookup. Its `pages` are empty: upload the files below to your renderer, or decode them into it
  /// before calling `Atlas::pixels`.
  Atlas atlas;
  std::vector<PageFile> pages;
  AssetPaths paths;
};

/// Reads `atlas.json`, ignoring fields that it does not know. Every index and rectangle is checked, so that no
/// lookup in the result can go out of range. `file` is its name in messages.
[[nodiscard]] Result<AtlasFile> parse_atlas_json(std::string_view text, const std::string& file = "atlas.json");

}  // namespace kiln
