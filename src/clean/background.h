#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "clean/measures.h"
#include "clean/shapes.h"

namespace kiln::cleaning {

enum class BackgroundKind : std::uint8_t { none, alpha, flat, chroma, shades, checker, gradient };

[[nodiscard]] std::string_view name_of(BackgroundKind kind);

/// At any one place, the background is some mixture of two colours.
struct Shades {
  Rgba dark;
  Rgba light;
};

/// What the sheet would show if the art were not there.
struct Background {
  BackgroundKind kind = BackgroundKind::none;
  Palette colors;     ///< The main shades, the commonest first.
  int tolerance = 0;  ///< The distance from the model that noise alone reaches.
  int noise = 0;      ///< The usual distance from the model.
  int tile = 1;       ///< Pixels along one entry of `field`.
  Grid<Shades> field;
  int square = 0;  ///< The side of a checker's squares.
  /// For a regular checker, the light squares are where these multiply to 1 and the dark ones to -1. 0 is unsure.
  std::vector<std::int8_t> column_sign;
  std::vector<std::int8_t> row_sign;
  bool doubtful = false;  ///< It might as well have been judged the other way: scenery, or a backdrop.

  [[nodiscard]] bool painted() const { return kind != BackgroundKind::none && kind != BackgroundKind::alpha; }
  [[nodiscard]] Shades shades_at(int x, int y) const {
    const Shades shades = field.at(x / tile, y / tile);
    const int sign = row_sign.empty() ? 0 : column_sign[x] * row_sign[y];
    return {sign > 0 ? shades.light : shades.dark, sign < 0 ? shades.dark : shades.light};
  }
  /// The background colour at a place, taking the mixture nearest to what was painted there.
  [[nodiscard]] Rgba behind(int x, int y, Rgba color) const {
    const Shades shades = shades_at(x, y);
    if (shades.dark == shades.light) return shades.dark;
    return mix(shades.dark, shades.light, share_of(color, shades.dark, shades.light));
  }
  /// Whether it is a saturated key colour, which spills into edges and is seldom in the art.
  [[nodiscard]] bool keyed() const;
};

/// Fits the model to the sheet's edges. `key` is the user's word on its colour; `insist` rules out full-bleed art.
[[nodiscard]] Background find_background(ImageView sheet, std::optional<Rgba> key, bool insist);

/// A painted checkerboard, if the edges show one.
[[nodiscard]] std::optional<Background> find_checker(ImageView sheet);

/// A flat, shaded or graded backdrop; of kind `none` where too little of the edge is one, unless `insist`.
[[nodiscard]] Background find_smooth_backdrop(ImageView sheet, bool insist);

/// Each pixel's distance from the background, or its alpha where the sheet has real transparency.
[[nodiscard]] Mask distance_map(ImageView sheet, const Background& background);

/// Floods in from the edges. Afterwards `distance` is 0 exactly where the flood reached.
void flood_outside(Mask& distance, int tolerance);

}  // namespace kiln::cleaning
