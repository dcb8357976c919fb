#include <gmock/gmock.h>

#include <set>

#include "core/digest.h"
#include "map/ascii.h"
#include "map/generator.h"
#include "map/tiling.h"
#include "spritekiln/random.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

using namespace mapping;
using testing::ElementsAre;
using testing::HasSubstr;

Layout grid(std::string_view text) { return parse_grid(text, usual_legend()).value(); }

TEST(Grid, ReadsTheSameHoweverItWasSaved) {
  const Layout clean = grid("~:1\nT$^\n");
  EXPECT_THAT(clean.cells.pixels(), ElementsAre(water, shore, spawn, forest, deposit, mountain));
  EXPECT_THAT(clean.objects, ElementsAre(MapObject{"spawn", "1", {2, 0}}, MapObject{"deposit", "$", {1, 1}}));
  for (const char* text :
       {"\xEF\xBB\xBF~:1\r\nT$^", "\n \r\n~:1 \t\nT$^\n\n \n", "~:1\rT$^\r", "// The delta\n~:1\nT$^"}) {
    EXPECT_EQ(grid(text), clean) << text;
  }
}

TEST(Grid, TakesSpacesAndAnyScriptAsSymbols) {
  const Legend legend = {{" ", {grass}}, {"≈", {water}}, {"🌲", {forest}}, {"⛰️", {mountain}}};
  EXPECT_THAT(parse_grid("≈🌲\n⛰️ \n", legend).value().cells.pixels(),
              ElementsAre(water, forest, mountain, grass));
  EXPECT_THAT(parse_grid("≈≈x", legend).error().cause, HasSubstr("column 3"));
}

TEST(Grid, NamesTheLineAndColumnOfAFault) {
  const std::vector<std::tuple<std::string, int, std::string>> faults = {
      {"\r\n...\r\n.x.", 3, "column 2 has \"x\""}, {"...\n..\n...", 2, "falls short at column 3"},
      {"...\n.....", 2, "runs over at column 4"},  {"...\n\n...", 2, "falls short at column 1"},
      {std::string(513, '.'), 1, "limit of 512"},  {"\n\n", 0, "no rows"}};
  for (const auto& [text, line, cause] : faults) {
    const Diagnostic error = parse_grid(text, usual_legend()).error();
    EXPECT_EQ(error.line, line) << text;
    EXPECT_THAT(error.cause, HasSubstr(cause));
  }
}

/// The cells that can be walked on and cannot be reached from `start`.
int cut_off(Cells cells, Point start) {
  const std::vector<TerrainRule> rules = built_in_terrains();
  for (std::vector<Point> open = {start}; !open.empty();) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (!cells.bounds().contains(x, y) || !rules[cells.at(x, y)].walkable) continue;
    cells.at(x, y) = water;
    open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
  }
  return static_cast<int>(std::ranges::count_if(cells.pixels(), [&](int cell) { return rules[cell].walkable; }));
}

bool is_symmetric(const Cells& cells, const Wishes& wishes) {
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      const Point far{cells.width() - 1 - x, cells.height() - 1 - y};
      const bool turns = wishes.symmetry == Symmetry::rotate;
      if (cells.at(x, y) != cells.at(far.x, turns ? far.y : y)) return false;
      if (wishes.players == 4 && cells.at(x, y) != (turns ? cells.at(far.y, x) : cells.at(x, far.y))) return false;
    }
  }
  return true;
}

TEST(Generate, EveryMapOf500SeedsIsConnectedAndSymmetric) {
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    Random random(seed);
    for (const Symmetry symmetry : {Symmetry::rotate, Symmetry::mirror, Symmetry::none}) {
      Wishes wishes{seed, {random.integer(16, 49), random.integer(16, 49)}, symmetry, 2 * random.integer(1, 2)};
      if (symmetry == Symmetry::rotate && wishes.players == 4) wishes.size.h = wishes.size.w;
      if (seed % 2 == 1)
        std::tie(wishes.water, wishes.forest, wishes.mountain) =
            std::tuple(random.next(), random.next(), random.next());
      const auto [cells, objects] = generate(wishes);
      ASSERT_EQ(std::ranges::count(cells.pixels(), spawn), wishes.players) << seed;
      ASSERT_EQ(cut_off(cells, objects.front().cell), 0) << seed;
      ASSERT_GE(std::ranges::count(cells.pixels(), deposit), wishes.players) << seed;
      for (const auto& [type, symbol, cell] : objects)
        ASSERT_EQ(cells.at(cell.x, cell.y), type == "spawn" ? spawn : deposit);
      ASSERT_TRUE(symmetry == Symmetry::none || is_symmetric(cells, wishes)) << seed;
    }
  }
}

TEST(Generate, HasEveryTerrainInAboutItsShareAndKeepsItsSeeds) {
  Digest all;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const Cells cells = generate({seed}).cells;
    EXPECT_EQ(std::set(cells.pixels().begin(), cells.pixels().end()).size(), ground_count);
    EXPECT_NEAR(1.0 * std::ranges::count(cells.pixels(), water) / cells.size().area(), 0.24, 0.04);
    EXPECT_EQ(std::ranges::count(cells.pixels(), deposit), 6);
    all = all.with(cells.pixels());
  }
  EXPECT_EQ(all.hex(), "c6f3bb37e4ad0cbd00cc6283204e9414");
}

TEST(Tiling, LaysEachCornerTileBetweenFourCells) {
  std::vector<std::vector<Image>> art(ground_count);
  art[water] = {Image(2, 2, rgb(0))};
  art[shore] = {Image(2, 2, rgb(15))};
  for (int corners = 1; corners <= corner_tiles; ++corners) art[shore].emplace_back(2, 2, rgb(corners));
  const Image drawn = draw_map(tile_map(grid("~~~\n~::\n~::"), built_in_terrains(), art).value());
  std::string corners;
  for (const Rgba pixel : drawn.pixels()) corners += "0123456789abcdef"[pixel.b];
  EXPECT_EQ(corners,
            "000000"
            "088ccc"
            "088ccc"
            "0aafff"
            "0aafff"
            "0aafff");
}

TEST(Tiling, RoundsAPlainTileAndSharesWhatRepeats) {
  std::vector<std::vector<Image>> art(ground_count);
  art[water] = {Image(8, 8, db32[16])};
  art[shore] = {Image(8, 8, db32[7])};
  const Map map = tile_map(grid("~~~~~\n~::~~\n~::~~\n~~~~~"), built_in_terrains(), art).value();
  const Image drawn = draw_map(map);
  EXPECT_EQ(drawn.at(8, 8), db32[16]);
  EXPECT_EQ(drawn.at(8, 16), db32[7]);
  EXPECT_EQ(drawn.at(7, 16), db32[16]);
  EXPECT_EQ(map.tiles.at(4, 0), map.tiles.at(4, 3));
}

}  // namespace
}  // namespace kiln::test
