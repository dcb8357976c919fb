#pragma once

#include <optional>
#include <vector>

#include "clean/background.h"
#include "clean/shapes.h"

namespace kiln::cleaning {

/// A sheet whose outside has been flooded: `distance` is 0 there and only there.
struct Scene {
  ImageView sheet;
  MaskView distance;
  const Background& background;
};

struct Layout {
  std::vector<Shape> drawings;  ///< In reading order, each with its loose parts.
  std::vector<int> rows;
  std::vector<Rect> cells;  ///< One for each drawing, where the count was given and equal cells each hold one.
  int marks = 0;            ///< Captions and watermarks dropped.
  int cuts = 0;             ///< Places where touching drawings were parted.
  bool doubtful = false;    ///< Some part might be a frame, or some frame a part.
  bool forced = false;      ///< The given count is not what the sheet shows.
};

struct LayoutHints {
  std::optional<int> frames;
  bool strip = false;
  bool despeckle = true;
  bool finished = false;  ///< No part is dropped, however far it lies, and only a count parts drawings that touch.
  Rect extent;            ///< The part of the sheet that equal cells would divide.
};

/// Finds the frames. There are none on an empty sheet.
[[nodiscard]] Layout find_layout(const Scene& scene, const LayoutHints& hints);

/// The shape that the middle pixel of all ink belongs to, by size: a whole drawing, however many crumbs there are.
[[nodiscard]] const Shape& typical_shape(const std::vector<Shape>& shapes);

/// Sorts drawings into reading order, and returns how many each row holds.
std::vector<int> sort_into_rows(std::vector<Shape>& drawings);

/// Removes noise: tiny or faint shapes, and the remains of faint lines.
void drop_specks(const Scene& scene, std::vector<Shape>& shapes);

/// Removes captions and a corner watermark from the small `parts`, and returns how many it found.
int drop_marks(const Scene& scene, const std::vector<Shape>& bodies, std::vector<Shape>& parts);

/// Parts bodies that are several drawings touching, along the cheapest seams. Returns the number of cuts.
int part_touching(ImageView sheet, std::vector<Shape>& bodies);

/// Cuts a shape into `count` pieces of about equal width. Some may be empty.
[[nodiscard]] std::vector<Shape> cut_evenly(const Shape& shape, int count);

/// Makes the layout hold exactly `hints.frames` drawings, in equal cells where those fit.
void honor_count(Layout& layout, const LayoutHints& hints);

/// The cells of an even grid, in reading order.
[[nodiscard]] std::vector<Rect> equal_cells(Rect extent, int columns, int rows);

}  // namespace kiln::cleaning
