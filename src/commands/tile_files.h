#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "project/files.h"
#include "tiles/tiles.h"

namespace kiln::commands {

enum class TileSetKind : std::uint8_t { corners, blob };

struct TileJob {
  Path input;
  Path output;  ///< A PNG file.
  tiles::Wishes wishes;
  Path palette_file;
  int variants = 1;
  std::optional<TileSetKind> set;  ///< Corners, if there is a lower terrain or the input is a Wang set.
  Path lower;                      ///< The texture that the input lies on.
  std::optional<int> lower_pick;   ///< One tile of `lower`, or of the input if that is empty.
  std::vector<std::string> formats;
  bool force = false;

  [[nodiscard]] bool has_lower() const { return !lower.empty() || lower_pick; }
};

struct TileSummary {
  std::string kind;  ///< `texture`, `sheet` or `wang`.
  std::vector<Rect> boxes;
  std::vector<int> corners;  ///< Of each box of a Wang set.
  Size tile;
  int tiles = 0;
  int columns = 1;
  Position seam;  ///< The worst of the plain tiles' `seam_steps`.
  std::vector<Path> files;
};

/// An error's or a warning's `field` is a flag. Adds to `warnings` whether or not it succeeds.
[[nodiscard]] Result<TileSummary> write_tiles(const TileJob& job, std::vector<Diagnostic>& warnings);

}  // namespace kiln::commands
