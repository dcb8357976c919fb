#pragma once

#include <span>

#include "clean/cutout.h"

/// Pictures of what each stage decided, for people to look at.
namespace kiln::cleaning {

/// The sheet, with all that the flood reached in stripes.
[[nodiscard]] Image picture_of_background(ImageView sheet, MaskView distance);

/// The sheet, with each drawing boxed and numbered from 0.
[[nodiscard]] Image picture_of_layout(ImageView sheet, const std::vector<Shape>& drawings);

/// The figures in their places, on a plain backdrop that shows any halo.
[[nodiscard]] Image picture_of_figures(std::span<const Figure> figures);

/// One drawing with its cuts ruled over it.
[[nodiscard]] Image picture_of_grid(const Image& drawing, const std::vector<int>& columns,
                                    const std::vector<int>& rows);

/// Frames side by side, enlarged. Where `motion` has a mask for a frame, what it leaves still is dimmed.
[[nodiscard]] Image picture_of_frames(std::span<const Image> frames, std::span<const Mask> motion = {});

}  // namespace kiln::cleaning
