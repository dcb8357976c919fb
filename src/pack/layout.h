#pragma once

#include <span>
#include <vector>

#include "spritekiln/geometry.h"

namespace kiln {

struct PageRules {
  int padding = 0;
  int max_side = 0;
  bool power_of_two = false;
};

struct Placement {
  int item = 0;  ///< An index into the sizes that were laid out.
  Point at;
};

struct PageLayout {
  Size size;  ///< Cropped to the placements, then rounded up if the rules say so.
  std::vector<Placement> placements;
  std::vector<int> groups;  ///< Those whose items are all here. Each is listed by at most one page.
};

/// Distinct items that belong on one page.
using Group = std::vector<int>;

/// Places rectangles on pages in about O(n log n). Each has at least one pixel and fits a page. An item is placed
/// once, or once on each page that has one of its groups. A group that is too large for a page is ignored.
[[nodiscard]] std::vector<PageLayout> lay_out(std::span<const Size> sizes, const PageRules& rules,
                                              std::span<const Group> groups = {});

}  // namespace kiln
