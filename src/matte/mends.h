#pragma once

#include "matte/cutting.h"

/// The user's word, which overrules whatever was judged.
namespace kiln::cleaning {

/// Labels the patch at each place as art.
void keep_patches(Cutting& cutting, std::span<const Point> places);

/// Where a place to keep has still gone, with a line, as haze or as the blur of an edge, puts its paint back from the
/// `original`.
void restore_paint(Matte& matte, ImageView original, std::span<const Point> places);

/// Puts back what lies under each stroke that keeps.
void restore_under_strokes(Image& sheet, ImageView original, std::span<const BrushStroke> strokes);

/// Labels the patch at each place as clear: a gap, a veil, a loose mark, or else an area of one paint.
void erase_patches(ImageView sheet, Mask& labels, std::span<const Point> places,
                   const std::function<bool(int x, int y)>& is_like_backdrop);

/// Where a place is in a patch of the backdrop's colour, gives the like patch of each other frame the same label.
void learn_from_places(Cutting& cutting, std::span<const Point> keep, std::span<const Point> erase);

/// Labels what lies under each stroke that keeps or erases.
void label_strokes(Mask& labels, std::span<const BrushStroke> strokes);

/// Paints what lies under the stroke again, carrying lines and edges across it.
void heal(Image& sheet, const BrushStroke& stroke);

}  // namespace kiln::cleaning
