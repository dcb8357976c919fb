#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spritekiln/color.h"
#include "spritekiln/geometry.h"

namespace kiln {

/// What becomes of a shadow painted on the background.
enum class Shadow : std::uint8_t {
  soften,  ///< Translucent black, which suits any ground.
  keep,    ///< As painted.
  remove,
};

/// A round brush, drawn through some of the sheet's pixels.
struct BrushStroke {
  enum class Tool : std::uint8_t {
    erase,  ///< What is under it is not art.
    keep,   ///< What is under it is art, as painted.
    heal,   ///< What is under it is painted again from what lies round it.
  };
  Tool tool = Tool::erase;
  int width = 1;
  std::vector<Point> points;  ///< At least one.

  bool operator==(const BrushStroke&) const = default;
};

/// Hints for `clean`. Whatever is left unset is inferred from the sheet, and whatever is set wins.
struct CleanOptions {
  std::optional<int> frames;          ///< In any layout.
  std::optional<int> width;           ///< Of a finished frame. One side alone keeps the aspect.
  std::optional<int> height;          ///< Of a finished frame.
  std::optional<Region> anim_region;  ///< Everything outside it stands still, and is frozen.
  std::optional<double> pitch;        ///< Image pixels for each art pixel; 1 means that there is no grid.
  std::optional<Rgba> background;     ///< The colour to key out.
  std::optional<bool> strip_background;
  std::optional<bool> stabilize;  ///< Whether the frames are one animation, to be aligned. A jump is kept.
  std::optional<bool> freeze;     ///< Make what holds still identical in all frames.
  std::optional<bool> pockets;    ///< Remove, or keep, every enclosed patch of the background's colour.
  bool despeckle = true;
  Shadow shadow = Shadow::soften;
  Palette palette;              ///< Forces these colours. Empty fits a palette to the art.
  std::optional<int> colors;    ///< The most colours in the result, team magenta aside.
  std::optional<Rgba> outline;  ///< Gives the silhouette an outline of this colour.
  bool strip = false;           ///< The sheet is one row of `frames` equal cells, whatever is drawn in them.
  bool stretch = false;         ///< Fill `width` by `height` without keeping the aspect.
  bool trim = false;            ///< Frame the drawings themselves, even where they sit in equal cells.
  /// True only cuts the art into its cells, and then `background`, `strip_background` and `pitch` have no effect. False
  /// cleans it whatever it looks like.
  std::optional<bool> finished;
  bool several = false;              ///< It holds more than one drawing, so finished art is cut on less evidence.
  bool keep_matte = false;           ///< Fills `Cleaned::matte`.
  std::vector<Point> keep;           ///< The patch of the sheet at each is art.
  std::vector<Point> erase;          ///< The patch of the sheet at each is not.
  std::vector<Rect> boxes;           ///< The frames, in order. Whatever is in none is dropped.
  std::vector<BrushStroke> strokes;  ///< A later one wins over an earlier, and all over `keep` and `erase`.
  int tighten = 0;                   ///< The sheet's pixels to take off the rim.
  bool despill = false;              ///< Takes the key's reflection out of the art.
  std::vector<std::string> accept;   ///< The tokens of warnings that are to be quiet.

  bool operator==(const CleanOptions&) const = default;
};

}  // namespace kiln
