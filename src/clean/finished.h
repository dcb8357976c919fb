#pragma once

#include "clean/layout.h"

namespace kiln::cleaning {

/// Art that was drawn pixel by pixel, or has been cleaned already, has no more colours than this.
inline constexpr int drawn_colors = 256;
/// Smaller sheets are sprites themselves: what looks like a border or a caption there is art.
inline constexpr int smallest_painted_sheet = 200;

/// Whether alpha is as an artist leaves it. A model's is hazy round the art and not quite solid within it.
[[nodiscard]] bool has_tidy_alpha(ImageView sheet);

struct Cells {
  std::vector<Rect> cells;
  std::vector<int> rows;
};

/// The equal cells of finished art, which `layout` was found on. Empty where its drawings are scattered.
[[nodiscard]] Cells finished_cells(ImageView sheet, const Layout& layout);

}  // namespace kiln::cleaning
