#pragma once

#include "cast/body.h"
#include "cast/cast.h"

namespace kiln::cleaning {

/// The character as one take shows it at rest.
struct Stance {
  int frame = 0;   ///< The first, or the last where the take gets up from the ground.
  Body body;       ///< In that frame.
  int height = 1;  ///< The usual height of the frames that stand as it does.
};

[[nodiscard]] Stance stance_of(const Take& take);

/// The first take that shows the same side as `takes[index]`, which may be that one.
[[nodiscard]] std::size_t first_of_facing(std::span<const Take> takes, std::size_t index);

/// Whether the outline is to be drawn round the figure, because it has none to repaint.
[[nodiscard]] bool needs_ring(std::span<const Take> takes, const CleanOptions& hints);

/// The scale of the first take's sheet that gives the size in `options`; empty where they have none.
[[nodiscard]] std::optional<double> wanted_scale(std::span<const Take> takes, const CastOptions& options);

/// Each take's own scale, such that the body is one size in all. With no `scale`, finished art keeps its
/// pixels, or where there is none, the first sheet does.
[[nodiscard]] std::vector<double> scale_takes(std::span<const Take> takes, std::optional<double> scale);

}  // namespace kiln::cleaning
