#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/page_note.h"
#include "spritekiln/atlas_json.h"

/// `atlas.json` lists every file that was written with it, so that the next bake knows its own from the user's.
namespace kiln {

class Json;
class JsonText;

struct ListedFile {
  std::string name;        ///< Relative to `atlas.json`, and inside its folder.
  std::uint64_t hash = 0;  ///< `pixel_hash` for a page, and otherwise `file_hash`.
  bool is_page = false;
  bool operator==(const ListedFile&) const = default;
};

/// `write_atlas_json`, with a list of the `files` that are not pages. `pages` stand for the atlas's own.
[[nodiscard]] std::string write_atlas_json(const Atlas& atlas, std::span<const PageNote> pages,
                                           std::span<const ListedFile> files, const AssetPaths& paths);

/// The `pages` and `files` of a document. A fault becomes its `error`.
[[nodiscard]] std::vector<ListedFile> read_listed_files(const Json& root);

/// The pages and other files of an `atlas.json` as we wrote it, without reading its sprites. Nothing for other text.
[[nodiscard]] std::vector<ListedFile> parse_listed_files(std::string_view text);

/// The list that `read_listed_files` reads, for a member at the top of a file.
[[nodiscard]] JsonText describe_listed_files(std::span<const ListedFile> files);

}  // namespace kiln
