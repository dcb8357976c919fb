#pragma once

#include <span>
#include <vector>

#include "spritekiln/image.h"

namespace kiln::cleaning {

/// Where each column and row of a scaled frame begins in its source, and then where the source ends.
struct Scaling {
  std::vector<int> columns;
  std::vector<int> rows;
};

/// A pixel corner of the source that must land on a given corner of the result.
struct Anchor {
  Point from;
  Point to;
};

/// One plan for all the frames. It merges or doubles the lines that will be missed least, so that eyes survive.
/// `anchors` run from the top left; one that is not beyond the last on an axis says nothing about that axis.
[[nodiscard]] Scaling plan_scaling(std::span<const Image> frames, Size size, std::span<const Anchor> anchors = {});

/// Each pixel takes one of the colours that it covers, alpha stays hard, thin parts stay attached and an outline
/// stays unbroken.
[[nodiscard]] Image scale_crisply(const Image& source, const Scaling& scaling);

}  // namespace kiln::cleaning
