#pragma once

#include "shape/shapes.h"

/// What is on the sheet but is not art.
namespace kiln::cleaning {

/// Removes noise: tiny or faint shapes, and the remains of faint lines.
void drop_specks(ImageView matte, std::vector<Shape>& shapes);

/// Removes captions, their plates, colour swatches and a corner watermark, and returns how many it found. The typical
/// shape always stays.
int drop_marks(ImageView matte, std::vector<Shape>& shapes);

}  // namespace kiln::cleaning
