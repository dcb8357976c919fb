#include "map/tiling.h"

#include <cmath>
#include <map>
#include <tuple>

#include "core/fail.h"
#include "core/pixel.h"
#include "core/size_limits.h"
#include "spritekiln/random.h"

namespace kiln::mapping {
namespace {

constexpr int all_corners = 15;

/// One terrain over one quarter of a cell.
struct Coat {
  int quarter = 0;  // bit 0 is right, and bit 1 down
  int terrain = 0;
  int corners = all_corners;
  int variant = 0;
  auto operator<=>(const Coat&) const = default;
};

/// All that a tile is made from. Its terrain counts too, since a game asks a tile for that.
using TilePlan = std::pair<int, std::vector<Coat>>;

class Tiler {
 public:
  Tiler(const Cells& cells, std::span<const TerrainRule> terrains, std::span<const std::vector<Image>> art)
      : cells_(cells), terrains_(terrains), art_(art), size_(art[cells.at(0, 0)].front().size()) {}

  [[nodiscard]] Size tile_size() const { return size_; }

  [[nodiscard]] TilePlan plan(Point cell) const {
    std::vector<Coat> coats;
    for (int quarter = 0; quarter < 4; ++quarter) add_coats(cell, quarter, coats);
    // Other variants than the first go only where no edge cuts them.
    if (std::ranges::all_of(coats, [](const Coat& coat) { return coat.corners == all_corners; })) {
      const std::uint32_t luck = Random(cell.x * 7919U + cell.y * 104'729U).next_bits();
      for (Coat& coat : coats) coat.variant = static_cast<int>(luck % variants(coat.terrain));
    }
    return {cells_.at(cell.x, cell.y), std::move(coats)};
  }

  void paint(const Coat& coat, GridView<Rgba> tile) const {
    const Point half{size_.w / 2, size_.h / 2};
    const bool right = (coat.quarter & 1) != 0;
    const bool down = (coat.quarter & 2) != 0;
    const std::vector<Image>& frames = art_[coat.terrain];
    const bool drawn = coat.corners != all_corners && frames.size() > corner_tiles;
    const Image& source = frames[drawn ? variants(coat.terrain) + coat.corners - 1 : coat.variant];
    const int left = right ? half.x : 0;
    const int width = right ? size_.w - half.x : half.x;
    const bool cut = !drawn && coat.corners != all_corners;
    for (int y = down ? half.y : 0; y < (down ? size_.h : half.y); ++y) {
      const Point between{right ? 0 : size_.w - half.x, down ? y - half.y : y + size_.h - half.y};
      const Rgba* const colors = drawn ? source.row(between.y) + between.x : source.row(y) + left;
      Rgba* const row = tile.row(y) + left;
      for (int x = 0; x < width; ++x) {
        if (colors[x].a == 0 || (cut && !within(coat.corners, {between.x + x, between.y}))) continue;
        row[x] = colors[x].a == 255 ? colors[x] : blend_over(colors[x], row[x]);
      }
    }
  }

 private:
  [[nodiscard]] int variants(int terrain) const {
    const int frames = static_cast<int>(art_[terrain].size());
    return frames > corner_tiles ? frames - corner_tiles : frames;
  }

  /// The lowest terrain at the corner lies under the whole of it. Past the map's rim, the rim goes on.
  void add_coats(Point cell, int quarter, std::vector<Coat>& coats) const {
    const auto first = std::ssize(coats);
    for (int corner = 0; corner < 4; ++corner) {
      const int x = std::clamp(cell.x + (quarter & 1) + (corner & 1) - 1, 0, cells_.width() - 1);
      const int y = std::clamp(cell.y + quarter / 2 + corner / 2 - 1, 0, cells_.height() - 1);
      for (std::optional<int> terrain = cells_.at(x, y); terrain; terrain = terrains_[*terrain].on) {
        auto coat = std::ranges::lower_bound(coats.begin() + first, coats.end(), *terrain, {}, &Coat::terrain);
        if (coat == coats.end() || coat->terrain != *terrain) coat = coats.insert(coat, {quarter, *terrain, 0});
        coat->corners |= 1 << corner;
      }
    }
    coats[first].corners = all_corners;
  }

  [[nodiscard]] bool within(int corners, Point pixel) const {
    const std::array<std::int64_t, 2> across = {2 * (size_.w - pixel.x) - 1, 2 * pixel.x + 1};
    const std::array<std::int64_t, 2> down = {2 * (size_.h - pixel.y) - 1, 2 * pixel.y + 1};
    std::int64_t weight = 0;
    for (int corner = 0; corner < 4; ++corner)
      weight += (corners >> corner & 1) * across[corner & 1] * down[corner / 2];
    return weight > 2 * size_.area();
  }

  const Cells& cells_;
  std::span<const TerrainRule> terrains_;
  std::span<const std::vector<Image>> art_;
  Size size_;
};

}  // namespace

std::vector<bool> terrains_shown(const Cells& cells, std::span<const TerrainRule> terrains) {
  std::vector<bool> shown(terrains.size());
  for (const int cell : cells.pixels()) {
    for (std::optional<int> terrain = cell; terrain && !shown[*terrain]; terrain = terrains[*terrain].on) {
      shown[*terrain] = true;
    }
  }
  return shown;
}

Result<Map> tile_map(Layout layout, std::span<const TerrainRule> terrains, std::span<const std::vector<Image>> art) {
  const Tiler tiler(layout.cells, terrains, art);
  const Size size = layout.cells.size();
  Map map{.objects = std::move(layout.objects), .tile_size = tiler.tile_size(), .tiles = Grid<int>(size)};
  const auto fits = limits::check_image(std::int64_t{size.w} * map.tile_size.w, std::int64_t{size.h} * map.tile_size.h);
  if (!fits) return fail("as a picture, " + fits.error().cause, "use fewer cells, or smaller tiles");
  for (const TerrainRule& terrain : terrains) map.terrains.push_back({terrain.name, terrain.walkable});
  std::ranges::stable_sort(map.objects, {}, [](const MapObject& each) { return std::tie(each.type, each.symbol); });

  std::map<TilePlan, std::vector<Point>> places;
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) places[tiler.plan({x, y})].push_back({x, y});
  }
  const int count = static_cast<int>(places.size());
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  map.tileset = Image(columns * map.tile_size.w, (count + columns - 1) / columns * map.tile_size.h);
  int tile = 0;
  for (const auto& [plan, cells] : places) {
    for (const Coat& coat : plan.second) tiler.paint(coat, map.tileset.view().crop(map.tile_rect(tile)));
    for (const Point cell : cells) map.tiles.at(cell.x, cell.y) = tile;
    ++tile;
  }
  map.cells = std::move(layout.cells);
  return map;
}

}  // namespace kiln::mapping

kiln::Image kiln::draw_map(const Map& map) {
  const auto [w, h] = map.tile_size;
  Image picture(map.tiles.width() * w, map.tiles.height() * h);
  for (int y = 0; y < map.tiles.height(); ++y) {
    for (int x = 0; x < map.tiles.width(); ++x)
      picture.paste(map.tileset.crop(map.tile_rect(map.tiles.at(x, y))), x * w, y * h);
  }
  return picture;
}
