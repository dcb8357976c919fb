#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// Generated textures, tile sheets and Wang sets, to tiles that join (docs/tiles.md).
namespace kiln::tiles {

/// Where a sheet's tiles lie, without its gutters, borders and captions. They have one size.
struct Cutting {
  std::vector<Rect> boxes;  ///< In reading order.
  int columns = 1;
};

/// Nothing unless the image shows that it is several opaque tiles.
[[nodiscard]] std::optional<Cutting> find_tiles(ImageView sheet);

/// Whether the image is ground all over, with nothing on it that a backdrop could be told from.
[[nodiscard]] bool is_one_texture(ImageView image);

/// For a sheet that is known to have `grid.w` columns and `grid.h` rows, each at least a pixel.
[[nodiscard]] Cutting cut_tiles(ImageView sheet, Size grid);

inline constexpr int all_corners = 15;

/// Tile n has the upper terrain at the corners whose values sum to n: 1 top left, 2 top right, 4 bottom left and 8
/// bottom right.
using CornerSet = std::array<Image, all_corners + 1>;

/// An error's `field` is the name of one of these, as a manifest spells it.
struct Wishes {
  std::optional<int> size;  ///< Unset keeps a Wang set's, and gives a texture `usual_size`.
  int usual_size = 32;
  std::optional<Size> grid;  ///< The sheet's columns and rows. 1 by 1 is a single texture.
  std::optional<int> pick;   ///< One tile of a sheet.
  bool swap = false;         ///< A Wang set's other terrain is the upper one.
  bool in_quarters = false;  ///< A Wang set gets half of `size`, for `blob_of`.
  bool even_light = true;
  Palette palette;
  std::optional<int> colors;

  [[nodiscard]] bool limits_colors() const { return !palette.empty() || colors; }
};

/// What an image was found to hold, at the size and in the colours that were wished for.
struct Ground {
  Cutting cutting;
  std::vector<Image> tiles;       ///< Each repeats. A Wang set has its upper terrain and then its lower.
  std::optional<CornerSet> wang;  ///< Its own transitions.
  std::vector<int> wang_corners;  ///< For each box, its place in `wang`.
  bool crisp = false;             ///< Whatever is made of it must keep to its colours.
  Palette palette;                ///< Those that its edges may have. Empty for any.
  std::vector<Diagnostic> warnings;
};

[[nodiscard]] Result<Ground> read_ground(ImageView image, const Wishes& wishes);

/// Whether a tile looks drawn in a palette.
[[nodiscard]] bool has_few_colors(const Image& tile);

/// `tile` and then others with the same rim, so that any joins any. More of them leave the earlier ones as they are.
[[nodiscard]] std::vector<Image> variants_of(const Image& tile, int count, bool crisp);

/// How a terrain's edge is drawn.
struct EdgeStyle {
  std::uint32_t seed = 0;
  Palette palette;  ///< Of the shaded rim. With none it has any colour, and casts a translucent shadow.
};

/// `tile` with a natural edge, and clear where the terrain is absent. Tile 15 is `tile` itself.
[[nodiscard]] CornerSet natural_corners(const Image& tile, const EdgeStyle& style);

/// The neighbours of each of the 47 blob tiles, in rising order. Bit 0 is north, and the rest go clockwise.
[[nodiscard]] std::vector<int> blob_neighbours();

/// As `natural_corners`, for each of `blob_neighbours`.
[[nodiscard]] std::vector<Image> natural_blob(const Image& tile, const EdgeStyle& style);

/// The 47 blob tiles, each of four corner tiles and so twice their size.
[[nodiscard]] std::vector<Image> blob_of(const CornerSet& set);

/// A Wang set's upper terrain alone, clear where the lower one is plain.
[[nodiscard]] CornerSet without_lower(CornerSet set);

/// `top` drawn over `under`, which has its size.
[[nodiscard]] Image laid_over(const Image& top, Image under);

/// A repeating tile, begun at `origin`.
[[nodiscard]] Image rolled(const Image& tile, Point origin);

/// Equal tiles in rows.
[[nodiscard]] Image sheet_of(std::span<const Image> tiles, int columns);

/// The mean step across the seam where the tile repeats, over that between its inner lines. `x` is for columns.
[[nodiscard]] Position seam_steps(const Image& tile);

}  // namespace kiln::tiles
