#pragma once

#include "clean/cutout.h"
#include "spritekiln/clean.h"

namespace kiln::cleaning {

/// A sheet taken apart: its drawings at their true resolution, with true alpha.
struct Reading {
  std::vector<Figure> figures;
  std::vector<int> rows;
  /// Where each figure's cell begins, in the figures' pixels; empty unless the frames are equal cells.
  std::vector<Position> cell_corners;
  Size cell;
  Size sheet_size;
  bool pixel_art = false;   ///< Each pixel is a choice, so scaling must not blend them.
  bool full_bleed = false;  ///< The frames are opaque tiles or scenes.
  bool exact = false;       ///< Its colours are the artist's own, with no noise to take out.
  bool authored = false;    ///< The figures came as separate frames, each placed and coloured on purpose.
  CleanReport report;
  std::vector<Diagnostic> warnings;

  /// Whether the figures are left where they lie, unless the user asks to align them.
  [[nodiscard]] bool placed() const { return report.finished || full_bleed || authored; }
};

/// The stages that look at the sheet: background, borders, layout, cutting out and the pixel grid.
[[nodiscard]] Result<Reading> read_sheet(Image sheet, const CleanOptions& options, const Explain& explain);

/// Likewise for equal frames that came apart, as one row. Finished art keeps its pixels, unless a hint asks for a
/// background or a grid to be removed. `drawn` says that it is finished, whatever it looks like.
[[nodiscard]] Result<Reading> read_frames(std::vector<Image> frames, bool drawn, const CleanOptions& options,
                                          const Explain& explain);

}  // namespace kiln::cleaning
