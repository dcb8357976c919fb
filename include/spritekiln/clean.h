#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/clean_options.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln {

/// What each stage decided.
struct CleanReport {
  bool finished = false;               ///< The sheet was finished art, and kept its pixels.
  std::string background;              ///< `none`, `alpha`, `flat`, `chroma`, `shades`, `checker` or `gradient`.
  Palette background_colors;           ///< Its main shades.
  int pockets = 0;                     ///< Enclosed patches of background that were removed.
  bool shadow = false;                 ///< A painted ground shadow was found.
  int lines = 0;                       ///< Borders and grid lines that were dropped.
  int marks = 0;                       ///< Captions and watermarks that were dropped.
  std::vector<Rect> boxes;             ///< Where each frame's drawing lay on the sheet.
  double pitch = 1;                    ///< Image pixels for each art pixel; 1 where there is no grid.
  int colors = 0;                      ///< In the result; 0 for a painting with thousands.
  bool animation = false;              ///< The frames show one subject, so they were aligned.
  std::vector<Point> offsets;          ///< Where each drawing lies in its frame.
  double frozen = 0;                   ///< The share of the art that is the same in all frames.
  Region anim_region;                  ///< The box round whatever changes.
  std::string reading;                 ///< `picture`, `grid`, `rows`, `objects`, `tiles`, or `boxes` if given.
  double margin = 0;                   ///< By how much that reading beat the next best. Under 1 it was a close call.
  std::vector<std::string> row_kinds;  ///< For each row, `animation`, `turnaround` or `objects`.
};

struct Cleaned {
  std::vector<Image> frames;  ///< Equal in size, in reading order.
  std::vector<int> rows;      ///< Frames in each row of the sheet.
  CleanReport report;
  /// Guesses on weak evidence. Each `field` names the member of CleanOptions that settles it.
  std::vector<Diagnostic> warnings;
  /// With `keep_matte`: the whole sheet, clear wherever nothing went into a frame. The frames were cut from this.
  Image matte;
};

/// Receives a picture of each stage's work, in order. `stage` is a short lower-case word.
using Explain = std::function<void(std::string_view stage, const Image& picture)>;

/// Turns a generated sheet into frames that can ship. Any pixels are safe to pass. It works in `sheet`'s own
/// memory, so move the image in. An error's `field` names a member of CleanOptions, or is empty.
[[nodiscard]] Result<Cleaned> clean(Image sheet, const CleanOptions& options = {}, const Explain& explain = {});

}  // namespace kiln
