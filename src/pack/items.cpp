#include "pack/items.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "pack/share.h"

namespace kiln {
namespace {

std::vector<CellArt> cell_arts(std::span<const LooseSprite> sprites, bool trim) {
  std::vector<CellArt> arts;
  for (const auto& [sprite, tiles, file] : sprites) {
    for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
      const Tile& tile = tiles[cell];
      const Point at = trim || tile.empty() ? Point{} : sprite.cells[cell].offset;
      arts.push_back({tile, trim ? tile.size() : sprite.size, at});
    }
  }
  return arts;
}

/// For each cell, the first that looks the same.
std::vector<int> first_alike(std::span<const CellArt> arts, bool trim) {
  std::vector<Tile> tiles(arts.size());
  std::ranges::transform(arts, tiles.begin(), &CellArt::tile);
  std::vector<int> twins = first_twins(tiles);
  if (trim) return twins;

  std::map<std::array<int, 5>, int> firsts;
  for (int cell = 0; cell < std::ssize(arts); ++cell) {
    const auto& [tile, size, at] = arts[cell];
    twins[cell] = firsts.try_emplace({twins[cell], size.w, size.h, at.x, at.y}, cell).first->second;
  }
  return twins;
}

/// The sets of two or more frames that animations tie together.
std::vector<std::vector<int>> linked_frames(const Sprite& sprite) {
  if (sprite.frames == 1) return {};
  std::vector<int> parents(sprite.frames);
  std::iota(parents.begin(), parents.end(), 0);
  const auto root_of = [&](int frame) {
    while (parents[frame] != frame) frame = parents[frame] = parents[parents[frame]];
    return frame;
  };
  for (const Animation& animation : sprite.animations) {
    const int root = root_of(animation.frames.front());
    for (const int frame : animation.frames) parents[root_of(frame)] = root;
  }
  std::vector<std::vector<int>> sets(sprite.frames);
  for (int frame = 0; frame < sprite.frames; ++frame) sets[root_of(frame)].push_back(frame);
  std::erase_if(sets, [](const std::vector<int>& frames) { return frames.size() < 2; });
  return sets;
}

void add_group(Items& items, int first_cell, std::span<const int> frames) {
  Group group;
  std::vector<int> cells;
  for (const int frame : frames) {
    const int cell = first_cell + frame;
    if (items.of_cell[cell] == Items::none) continue;
    cells.push_back(cell);
    group.push_back(items.of_cell[cell]);
  }
  std::ranges::sort(group);
  group.erase(std::unique(group.begin(), group.end()), group.end());
  if (group.size() < 2) return;
  items.groups.push_back(std::move(group));
  items.cells_of_group.push_back(std::move(cells));
}

}  // namespace

Items list_items(std::span<const LooseSprite> sprites, const PackOptions& options) {
  Items items{.arts = cell_arts(sprites, options.trim)};
  const std::vector<int> twins = options.dedupe ? first_alike(items.arts, options.trim) : std::vector<int>{};
  items.of_cell.assign(items.arts.size(), Items::none);
  int kept = 0;
  for (int cell = 0; cell < std::ssize(items.arts); ++cell) {
    if (items.arts[cell].size.area() == 0) continue;
    if (options.dedupe && twins[cell] != cell) {
      items.of_cell[cell] = items.of_cell[twins[cell]];
    } else {
      items.arts[kept] = items.arts[cell];
      items.of_cell[cell] = kept++;
    }
  }
  items.arts.resize(kept);

  int first_cell = 0;
  for (const LooseSprite& loose : sprites) {
    const std::vector<std::vector<int>> sets = linked_frames(loose.sprite);
    const int end = first_cell + static_cast<int>(loose.tiles.size());
    for (; first_cell < end; first_cell += loose.sprite.frames) {
      for (const std::vector<int>& frames : sets) add_group(items, first_cell, frames);
    }
  }
  return items;
}

}  // namespace kiln
