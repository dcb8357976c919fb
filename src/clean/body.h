#pragma once

#include "spritekiln/image.h"

namespace kiln::cleaning {

/// A figure without its shadow, its glow, or whatever thin thing it holds over its head.
struct Body {
  int top = 0;     ///< Its first row.
  int foot = 0;    ///< The row under its last.
  int middle = 0;  ///< The column that it stands over.
  std::int64_t area = 0;

  [[nodiscard]] int height() const { return foot - top; }
};

/// The height is at least 1, even for an empty figure.
[[nodiscard]] Body body_of(const Image& figure);

/// The factor that brings `figure` to the size at which `model` shows the same character, in whatever pose.
[[nodiscard]] double relative_size(const Image& figure, const Image& model);

}  // namespace kiln::cleaning
