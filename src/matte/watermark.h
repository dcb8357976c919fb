#pragma once

#include <optional>

#include "matte/shades.h"

namespace kiln::cleaning {

struct Watermark {
  Rect box;
  bool over_art = false;  ///< It may have left a smudge.
};

/// Takes off the translucent white star that one service puts near the bottom right corner, if the sheet has it.
[[nodiscard]] std::optional<Watermark> lift_watermark(Image& sheet, const ShadeField& backdrop);

}  // namespace kiln::cleaning
