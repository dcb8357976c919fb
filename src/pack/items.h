#pragma once

#include <span>
#include <vector>

#include "pack/layout.h"
#include "pack/pages.h"
#include "pack/slot.h"

namespace kiln {

/// What goes on the pages. Cells are numbered through all the sprites, in order.
struct Items {
  static constexpr int none = -1;
  std::vector<CellArt> arts;
  std::vector<int> of_cell;  ///< An index into `arts`, or `none` when trimming left nothing.
  /// The items of each animation, for one team and heading. A cell has one page, so animations with a frame in common
  /// are one group.
  std::vector<Group> groups;
  std::vector<std::vector<int>> cells_of_group;
};

[[nodiscard]] Items list_items(std::span<const LooseSprite> sprites, const PackOptions& options);

}  // namespace kiln
