#pragma once

#include <span>
#include <vector>

#include "shape/figure.h"
#include "shape/measures.h"
#include "shape/shapes.h"

/// Drawings that were enlarged and blurred, back to their true pixels.
namespace kiln::cleaning {

/// How much edge lies at each place along one axis of a drawing. Entry `n` is `n / steps` pixels from its start.
struct EdgeProfile {
  static constexpr int steps = 2;
  std::vector<float> weight;
  [[nodiscard]] int length() const { return static_cast<int>(weight.size() - 1) / steps; }
};

struct Edges {
  EdgeProfile columns;
  EdgeProfile rows;
};

/// All round the drawing counts as clear.
[[nodiscard]] Edges find_edges(ImageView drawing);

struct Pitch {
  double size = 1;     ///< Image pixels for each art pixel; 1 where there is no grid.
  bool loose = false;  ///< The grid holds only from place to place.
  double rival = 0;    ///< A pitch that the evidence fell just short of, or 0.
};

/// How much proof a grid needs.
enum class GridEvidence : std::uint8_t {
  painted,         ///< A model's painting, whose grid may be loose.
  exact,           ///< Enlarged without blur, so even a pitch of 2 shows.
  maybe_finished,  ///< Likely at its true size already, where a pattern in the art could pass for a grid.
};

/// One pitch for all the drawings.
[[nodiscard]] Pitch find_pitch(std::span<const Edges> drawings, GridEvidence evidence);

/// How firmly the drawings hold to a pitch that the user gave.
[[nodiscard]] Pitch judge_pitch(std::span<const Edges> drawings, double size);

/// Where one art pixel ends and the next begins, where the profile begins at `start`. They follow the edges, and cover
/// the whole drawing.
[[nodiscard]] std::vector<int> find_cuts(const EdgeProfile& profile, double pitch, int start);

/// The same for a loose grid, which would gain or lose cells differently in each frame if it were followed. These
/// cuts keep within half a cell of an even division, so that the figure keeps its size.
[[nodiscard]] std::vector<int> find_even_cuts(const EdgeProfile& profile, double pitch, int start);

/// A cell this wide has no middle that blur does not reach.
inline constexpr int narrow_cell = 2;

/// One pixel for each cell between the cuts. Where they are exact and the drawing `blurred`, the blur is undone.
[[nodiscard]] Image sample_cells(ImageView drawing, const std::vector<int>& columns, const std::vector<int>& rows,
                                 bool blurred);

/// Takes the blur out of the narrowest of those cells.
[[nodiscard]] Image unblur(const Image& cells, const std::vector<int>& columns, const std::vector<int>& rows);

/// The figure at one pixel for each cell of the grid that `edges`, which are its own, lie on.
[[nodiscard]] Figure snap_to_grid(const Figure& figure, const Edges& edges, Pitch pitch, bool exact);

/// The same for figures that lie alike in cells with these `corners`: one set of cuts serves all. They come back equal
/// in size, each at its cell's corner.
[[nodiscard]] std::vector<Figure> snap_together(std::span<const Figure> figures, std::span<const Edges> edges,
                                                std::span<const Point> corners, Pitch pitch, bool exact);

/// What snapping does to a drawing's outline, which is its thinnest line and shows the rest.
struct Loss {
  std::int64_t cells = 0;  ///< Those on its rim,
  std::int64_t lost = 0;   ///< and those of them that lost an outline.
  Rect worst;              ///< On the sheet, where most are.

  [[nodiscard]] double share() const {
    return static_cast<double>(lost) / static_cast<double>(std::max<std::int64_t>(1, cells));
  }
};

[[nodiscard]] Loss loss_of(const Figure& figure, const Figure& snapped);

/// Whether little would be lost if each cell became one pixel. Bricks are in step too, but have mortar between them.
[[nodiscard]] bool has_plain_cells(ImageView image, const std::vector<int>& columns, const std::vector<int>& rows);

/// Whether any two edges of the drawing are one pixel apart, which enlarged art without blur never has.
[[nodiscard]] bool has_single_pixels(ImageView drawing);

}  // namespace kiln::cleaning
