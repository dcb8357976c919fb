#pragma once

#include <optional>
#include <vector>

#include "layout/lattice.h"

/// The cells of finished art.
namespace kiln::cleaning {

struct Cells {
  std::vector<Rect> rects;     ///< In reading order. One may overhang a cropped canvas.
  std::vector<int> rows;       ///< Cells in each row.
  Size frame;                  ///< That of the largest cell.
  std::vector<Point> corners;  ///< Where each cell's frame begins, which is outside a cell that is smaller.
};

/// Equal cells, each its own frame.
[[nodiscard]] Cells cells_of(std::vector<Rect> rects, std::vector<int> rows);

/// One way to cut a sheet.
struct Cut {
  Cells cells;
  Lattice across;  ///< Of the first row.
  Lattice down;
  int rival = 0;  ///< The frames of another cut that is about as likely, or 0.
};

/// The likeliest cut, supposing that the image is a sheet. With a `count`, the likeliest that has so many cells.
/// Empty where no cut spares the drawings.
[[nodiscard]] std::optional<Cut> find_cut(ImageView sheet, std::optional<int> count);

/// The cut of a sheet whose rows have cells of different sizes, if it is one.
[[nodiscard]] std::optional<Cut> find_mixed_cut(ImageView sheet);

/// By how many points the cut is likelier to part the frames of a sheet than the pieces of one picture.
[[nodiscard]] double sheet_evidence(ImageView sheet, const Cut& cut);

/// Readings this few points apart are a close call.
inline constexpr double close_call = 0.5;

}  // namespace kiln::cleaning
