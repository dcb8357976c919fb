#pragma once

#include <span>
#include <vector>

#include "transform/indexed.h"

namespace kiln {

/// How much it would show if each column, and each row, of a sprite's frames were drawn twice.
struct Fineness {
  std::vector<int> columns;
  std::vector<int> rows;
};

/// One for all the frames, so that what holds still in them holds still once turned.
[[nodiscard]] Fineness fineness_of(std::span<const Indices> frames);

/// A turn as a pixel artist makes it. Each column and row becomes a line one pixel thick, and all step in time. Such
/// lines lie closer than the columns did, so the plainest columns and rows are drawn twice to make up the size.
class LineMap {
 public:
  /// No pixel lands further than this from its true place.
  static constexpr int most_stray = 1;

  /// Clockwise by between 0 and 90 degrees about a snapped `pivot`, for a picture whose `corner` in the frame is
  /// at most a figure's margin outside it.
  LineMap(const Fineness& fineness, Point corner, Position pivot, double degrees);

  /// The picture's pixel that shows at `at`. It may lie outside the picture.
  [[nodiscard]] Point home(Point at) const;
  /// Where a point of the picture comes to lie.
  [[nodiscard]] Position landing(Position point) const;

 private:
  /// The columns or the rows, counted outwards from the pivot. Both sides are alike, which keeps symmetry.
  struct Axis {
    double pivot;
    double phase;               ///< From the pivot to the middle of the first.
    std::vector<int> shown;     ///< By each line.
    std::vector<double> place;  ///< Of each one's middle, in lines.

    Axis(std::span<const int> fineness, int corner, double at, double spacing);
    [[nodiscard]] int home(double line) const;
    [[nodiscard]] double line_of(double point) const;
  };

  double spacing_;  // between the lines, in pixels
  double along_;    // the cosine over that
  double aside_;    // the sine over that; one of the two is exactly 1
  Axis columns_;
  Axis rows_;
};

}  // namespace kiln
