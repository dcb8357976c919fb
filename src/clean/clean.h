#pragma once

#include <span>

#include "animate/animate.h"
#include "matte/matte.h"
#include "shape/figure.h"
#include "sizing/master.h"
#include "spritekiln/clean.h"

/// The cleaner in two halves, for those that share a reading among sprites or cast a character from it.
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
  bool filmed = false;      ///< The figures are a video's poses, which lie in their cells as they should.
  Image matte;              ///< The whole sheet, with only what went into a figure. Empty unless asked for.
  CleanReport report;
  std::vector<Diagnostic> warnings;

  /// Whether the figures are left where they lie, unless the user asks to align them.
  [[nodiscard]] bool placed() const { return full_bleed || authored || filmed; }
};

/// The stages that look at the sheet, as far as `triage` says that it needs them.
[[nodiscard]] Result<Reading> read_sheet(Image sheet, const CleanOptions& options, const Explain& explain,
                                         const Recall& recall = {});

/// Likewise for equal frames that came apart, as one row.
[[nodiscard]] Result<Reading> read_frames(std::vector<Image> frames, const CleanOptions& options,
                                          const Explain& explain);

/// Likewise for the steadied poses of a video, which are raw whatever they look like.
[[nodiscard]] Result<Reading> read_poses(std::vector<Image> poses, const CleanOptions& options, const Explain& explain);

/// The stages that work on frames: alignment, freezing, size, outline and palette. Frames that are shrunk leave their
/// `masters`.
[[nodiscard]] Result<Cleaned> finish(Reading reading, const CleanOptions& options, const Explain& explain = {},
                                     std::vector<Master>* masters = nullptr);

/// Levels the shades of aligned frames, and freezes what only repainting changes. Returns what it left to move, which
/// is empty where it froze nothing.
Mask steady(std::span<Image> frames, const Reading& reading, const CleanOptions& options);

/// In place of `finish`: each figure trimmed, at one scale and in one palette. An empty cell gives an empty image.
[[nodiscard]] Result<Cleaned> finish_apart(Reading reading, const CleanOptions& options);

struct Framing {
  Size size;
  std::vector<Point> offsets;  ///< Of each figure in its frame.
};

/// The sheet's own cell where it has one, and otherwise the common box round the aligned figures.
[[nodiscard]] Framing frame_figures(const Reading& reading, const Registration& registration);

/// Moves the figures' pixels into equal frames.
[[nodiscard]] std::vector<Image> compose_frames(std::vector<Figure> figures, const Framing& framing);

/// Whether a painted sheet's frames are to be its equal cells, where it has such, and not the box round its drawings.
[[nodiscard]] bool wants_cells(const CleanOptions& options);

/// Whether, with no hint, the image would be left as it is.
[[nodiscard]] bool is_finished(ImageView image);

/// Whether a hint asks for a background or a grid to be removed.
[[nodiscard]] bool asks_to_clean(const CleanOptions& options);

/// Frames side by side, enlarged. Where `motion` has a mask for a frame, what it leaves still is dimmed.
[[nodiscard]] Image picture_of_frames(std::span<const Image> frames, std::span<const Mask> motion = {});

}  // namespace kiln::cleaning
