#pragma once

#include <map>
#include <string>
#include <string_view>

#include "spritekiln/export.h"

/// Tiled's maps store tiles by number, so a name keeps its number for good, and no other name ever gets it.
namespace kiln::tiled {

struct TilesetNumbers {
  using ByName = std::map<std::string, int>;

  int count = 0;  ///< Of the numbers given out, some perhaps to names that are forgotten.
  ByName animations;
  ByName pictures;  ///< Apart, since an animation may have a frame's name.

  bool operator==(const TilesetNumbers&) const = default;
};

/// By the tileset's name.
using TileNumbers = std::map<std::string, TilesetNumbers>;

/// How the names begin of the tilesets that plain pictures share.
inline constexpr std::string_view stills_prefix = "stills@";

/// The text of the record (docs/engines.md).
[[nodiscard]] std::string write_tile_numbers(const TileNumbers& numbers);
/// Refuses two tiles with one number, as a merge may give. `file` is its name in messages.
[[nodiscard]] Result<TileNumbers> parse_tile_numbers(std::string_view text, const std::string& file);

/// The numbers in a `.tsj` file that we exported. Nothing for other text.
[[nodiscard]] TileNumbers numbers_in_tileset(std::string_view text);

/// Adds what `other` gave out beyond the counts of `numbers`.
void extend_numbers(TileNumbers& numbers, const TileNumbers& other);

/// `export_atlas` for `tiled`, which keeps to `numbers` and adds to them.
[[nodiscard]] Result<Export> export_numbered(const Atlas& atlas, TileNumbers& numbers);

}  // namespace kiln::tiled
