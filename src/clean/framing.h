#pragma once

#include "clean/reading.h"
#include "clean/registration.h"

namespace kiln::cleaning {

struct Framing {
  Size size;
  std::vector<Point> offsets;  ///< Of each figure in its frame.
};

/// The sheet's own cell where it has one, and otherwise the common box round the aligned figures.
[[nodiscard]] Framing frame_figures(const Reading& reading, const Registration& registration);

/// Moves the figures' pixels into equal frames.
[[nodiscard]] std::vector<Image> compose_frames(std::vector<Figure> figures, const Framing& framing);

/// The frame size that the options ask for.
[[nodiscard]] Size wanted_size(Size natural, const CleanOptions& options);

/// Scales every frame alike, to fit in `size` or to fill it, about the middle.
void fit_frames(std::vector<Image>& frames, Size size, bool stretch, bool pixel_art);

}  // namespace kiln::cleaning
