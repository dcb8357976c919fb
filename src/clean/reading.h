#pragma once

#include "clean/cutout.h"
#include "clean/triage.h"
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
  bool authored = false;    ///< Nothing was repainted, so each figure was placed and coloured on purpose.
  bool final_art = false;   ///< It is finished art, which only a size that was asked for may rescale.
  CleanReport report;
  std::vector<Diagnostic> warnings;

  /// Whether the figures are left where they lie, unless the user asks to align them.
  [[nodiscard]] bool placed() const { return full_bleed || authored; }
};

/// The stages that look at the sheet, as far as `triage` says that it needs them.
[[nodiscard]] Result<Reading> read_sheet(Image sheet, const CleanOptions& options, const Explain& explain);

/// Likewise for equal frames that came apart, as one row.
[[nodiscard]] Result<Reading> read_frames(std::vector<Image> frames, const CleanOptions& options,
                                          const Explain& explain);

/// All of those stages: background, borders, layout, cutting out and the pixel grid.
[[nodiscard]] Result<Reading> read_raw(Image sheet, Origin origin, const CleanOptions& options, const Explain& explain);

[[nodiscard]] Diagnostic miscount_warning(int frames);
[[nodiscard]] Result<Reading> too_many_drawings(std::size_t drawings);

}  // namespace kiln::cleaning
