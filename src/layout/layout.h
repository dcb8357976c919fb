#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "layout/cells.h"
#include "shape/measures.h"
#include "shape/shapes.h"

/// A matte to frames in rows, without the marks that are no part of any.
namespace kiln::cleaning {

/// A place where drawings that touch were parted.
struct Seam {
  Rect box;
  double neck = 0;        ///< The thickness of what was cut, as a share of the thinner drawing's.
  bool lopsided = false;  ///< Far nearer to one body, so what reaches from the other may be held by either.
};

/// The next best way to read a sheet.
struct Rival {
  int frames = 0;
  double margin = 0;  ///< By how much it lost: about the logarithm of the odds against it.
  Rect place;         ///< Where the two differ.
};

struct Layout {
  std::vector<Shape> drawings;  ///< In reading order, each with its loose parts.
  std::vector<int> rows;
  std::string_view reading = "picture";  ///< Or `grid`, `rows`, `objects` or `boxes`.
  std::vector<Rect> cells;  ///< One for each drawing, where the count was given and equal cells each hold one.
  int marks = 0;            ///< Captions and watermarks dropped.
  std::vector<Seam> seams;
  std::optional<Rival> rival;  ///< Empty where there is no other way, or the user has said which.
  bool recounted = false;  ///< The given count is not the one that would have been found, or only the cells tell it.
  bool forced = false;     ///< It is not even one that the sheet could show.
};

struct LayoutHints {
  std::optional<int> frames;
  bool strip = false;
  bool despeckle = true;
  bool finished = false;  ///< No part is dropped, however far it lies, and only a count parts drawings that touch.
  Rect extent;            ///< The part of the sheet that equal cells would divide.
  std::span<const Rect> rules;  ///< Where lines were drawn, which may have divided it.
  std::span<const Point> keep;  ///< What lies at these is no speck and no mark.
  std::span<const Rect> boxes;  ///< The frames themselves.
};

/// Finds the frames. There are none on an empty sheet.
[[nodiscard]] Layout find_layout(ImageView matte, const LayoutHints& hints);

/// Sorts drawings into reading order, and returns how many each row holds.
std::vector<int> sort_into_rows(std::vector<Shape>& drawings);

/// How many of these boxes, which are in order, each row holds.
[[nodiscard]] std::vector<int> rows_of_boxes(std::span<const Rect> boxes);

/// Makes the layout hold exactly `hints.frames` drawings, in equal cells where those fit.
void honor_count(Layout& layout, const LayoutHints& hints);

/// The cells of an even grid, in reading order.
[[nodiscard]] std::vector<Rect> equal_cells(Rect extent, int columns, int rows);

}  // namespace kiln::cleaning
