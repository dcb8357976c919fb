#pragma once

#include <span>
#include <vector>

#include "clean/cutout.h"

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

[[nodiscard]] Edges find_edges(ImageView drawing);

struct Pitch {
  double size = 1;       ///< Image pixels for each art pixel; 1 where there is no grid.
  double coherence = 0;  ///< From 0 for edges that fall anywhere, to 1 for edges that all lie on the grid.
  double rival = 0;      ///< Another answer that the evidence nearly supports, or 0.
};

/// How much proof a grid needs.
enum class GridEvidence : std::uint8_t {
  painted,         ///< A model's painting, whose grid may be loose.
  exact,           ///< Enlarged without blur, so even a pitch of 2 shows.
  maybe_finished,  ///< Likely at its true size already, where a pattern in the art could pass for a grid.
};

/// One pitch for all the drawings.
[[nodiscard]] Pitch find_pitch(std::span<const Edges> drawings, GridEvidence evidence);

/// Where one art pixel ends and the next begins. They follow the edges, and cover the whole drawing.
[[nodiscard]] std::vector<int> find_cuts(const EdgeProfile& profile, double pitch);

/// One pixel for each cell between the cuts.
[[nodiscard]] Image sample_cells(ImageView drawing, const std::vector<int>& columns, const std::vector<int>& rows);

/// Whether any two edges of the drawing are one pixel apart, which enlarged art without blur never has.
[[nodiscard]] bool has_single_pixels(ImageView drawing);

}  // namespace kiln::cleaning
