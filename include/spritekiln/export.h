#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/map.h"
#include "spritekiln/result.h"

namespace kiln {

struct ExportFile {
  std::string name;  ///< Relative to the folder of the atlas's pages, with `/` between its parts.
  Bytes bytes;
  bool operator==(const ExportFile&) const = default;
};

struct Export {
  std::vector<ExportFile> files;
  std::vector<Diagnostic> warnings;
};

/// The names that `export_atlas` knows (docs/engines.md).
[[nodiscard]] std::vector<std::string_view> export_formats();

/// The files that describe `atlas`, which has its pages, to an engine. They refer to each page by its
/// `page_file_name`, and no two formats use one file name. A name or a layout that the format cannot hold is an error.
/// Tiled's tiles are numbered as in a project's first bake: only the command keeps a record of the numbers.
[[nodiscard]] Result<Export> export_atlas(const Atlas& atlas, std::string_view format);

/// The text of a Tiled `.tmj` file, with its tileset embedded. `tileset_image` is where `map.tileset` will be saved,
/// relative to that file.
[[nodiscard]] std::string write_tiled_map(const Map& map, std::string_view tileset_image);

}  // namespace kiln
