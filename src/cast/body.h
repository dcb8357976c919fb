#pragma once

#include <span>

#include "spritekiln/image.h"

namespace kiln::cleaning {

/// A figure without its shadow, its glow, its loose parts, or whatever thin thing it holds over its head.
struct Body {
  int top = 0;     ///< Its first row.
  int foot = 0;    ///< The row under its last.
  int middle = 0;  ///< The column that its feet stand on.
  std::int64_t area = 0;

  [[nodiscard]] int height() const { return foot - top; }
};

/// The height is at least 1, even for an empty figure.
[[nodiscard]] Body body_of(const Image& figure);

struct Proportion {
  double factor = 1;
  bool sure = false;  ///< At that size, one of the figures is much the same picture as the model.
};

/// What brings `figures` to the size at which `model` shows the same character, in whatever pose, and whatever they
/// hold or throw.
[[nodiscard]] Proportion relative_size(std::span<const Image* const> figures, const Image& model);

}  // namespace kiln::cleaning
