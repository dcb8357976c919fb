#pragma once

#include <span>

#include "clean/clean.h"

/// Pictures of what each stage decided, for people to look at.
namespace kiln::cleaning {

/// The matte on stripes.
[[nodiscard]] Image picture_of_matte(ImageView matte);

/// The same, with each warning's boxes, which bear its number from 1.
[[nodiscard]] Image picture_of_warnings(ImageView matte, std::span<const Diagnostic> warnings);

/// The figures in their places on a clear sheet, before any is snapped to a grid.
[[nodiscard]] Image matte_of(const Reading& reading);

/// The sheet, with each drawing boxed and numbered from 0.
[[nodiscard]] Image picture_of_layout(ImageView sheet, const std::vector<Shape>& drawings);

/// The figures in their places, on a plain backdrop that shows any halo.
[[nodiscard]] Image picture_of_figures(std::span<const Figure> figures);

/// One drawing with the cuts that `snapped` it ruled over it.
[[nodiscard]] Figure picture_of_grid(Figure drawing, const Figure& snapped);

}  // namespace kiln::cleaning
