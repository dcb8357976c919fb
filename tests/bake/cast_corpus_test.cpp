#include <fmt/core.h>

#include <set>

#include "memory_project.h"
#include "support/files.h"

namespace kiln::test {
namespace {

Result<Baked> bake_corpus(const std::string& entries) {
  BakeInput input = MemoryProject{}.input(
      R"({"teams": [{"name": "blue", "color": "#3f6fe0"}, {"name": "red", "color": "#d03b3b"}], "sprites": [)" +
      entries + "]}");
  input.read = [](const std::string& path) { return read_bytes(corpus_dir() / "sheets" / path); };
  return bake(input);
}

/// The mean height and foot line of an animation from one side.
std::pair<double, double> stance(const Sprite& sprite, std::string_view name, int heading) {
  const std::vector<int>& frames = sprite.animation(name)->frames;
  double height = 0;
  double foot = 0;
  for (const int frame : frames) {
    const Cell& cell = sprite.cell(0, heading, frame);
    height += cell.rect.h;
    foot += cell.offset.y + cell.rect.h;
  }
  return {height / static_cast<double>(frames.size()), foot / static_cast<double>(frames.size())};
}

std::set<std::string> colors_of(const Atlas& atlas, const Sprite& sprite, std::string_view name) {
  std::set<std::string> colors;
  for (int heading = 0; heading < sprite.headings; ++heading) {
    for (const int frame : sprite.animation(name)->frames) {
      const Image image = boxed_cell(atlas, sprite, 0, heading, frame);
      for (const Rgba color : image.pixels()) colors.insert(to_hex(color));
    }
  }
  return colors;
}

TEST(CastCorpus, TheCatKeepsItsHeightFeetAndPalette) {
  SKIP_WITHOUT_CORPUS();
  const Result<Baked> baked =
      bake_corpus(R"({"key": "cat", "height": 48, "teams": false, "directions": ["south", "west", "east", "north"],
    "anims": {"idle": {"file": "cat-idle-magenta-grid.png"}, "walk": {"file": "cat-walk-magenta-grid.png"}}})");
  ASSERT_OK(baked);
  const Sprite& cat = baked->atlas.sprites.front();
  ASSERT_EQ(std::pair(cat.headings, cat.frames), std::pair(4, 8));
  for (int heading = 0; heading < cat.headings; ++heading) {
    SCOPED_TRACE(heading);
    const auto [idle_height, idle_foot] = stance(cat, "idle", heading);
    const auto [walk_height, walk_foot] = stance(cat, "walk", heading);
    EXPECT_NEAR(idle_height, walk_height, 1);
    EXPECT_NEAR(idle_foot, walk_foot, 1);
    EXPECT_NEAR(idle_foot, cat.pivot.y, 1);
    EXPECT_NEAR(idle_height, 48, 2);
  }
  const std::set<std::string> idle = colors_of(baked->atlas, cat, "idle");
  std::set<std::string> both = colors_of(baked->atlas, cat, "walk");
  both.insert(idle.begin(), idle.end());
  EXPECT_LE(both.size(), 256);
  EXPECT_GE(idle.size() * 10, both.size() * 9) << "walking brings hardly a colour of its own";
}

TEST(CastCorpus, OneEntryNamesThirtyBuildings) {
  SKIP_WITHOUT_CORPUS();
  std::string keys = "\"b0\"";
  for (int index = 1; index < 30; ++index) keys += fmt::format(", \"b{}\"", index);
  const Result<Baked> baked =
      bake_corpus(R"({"file": "service-buildings-red.png", "fit": [64, 64], "keys": [)" + keys + "]}");
  ASSERT_OK(baked);
  ASSERT_EQ(baked->atlas.sprites.size(), 30);
  for (const Sprite& building : baked->atlas.sprites) {
    const Rect box = building.cells.front().rect;
    EXPECT_TRUE(std::max(box.w, box.h) > 32 && std::max(box.w, box.h) <= 64)
        << building.key << ' ' << box.w << 'x' << box.h;
  }
}

TEST(CastCorpus, SixUnitsTakeTeamColours) {
  SKIP_WITHOUT_CORPUS();
  std::string entries;
  int row = 0;
  for (const char* paint : {"blue", "green", "yellow", "orange", "orange", "orange"}) {
    entries +=
        fmt::format(R"({0}{{"key": "u{1}", "file": "tanks-mechs-red.webp", "row": {1}, "height": 48, "teamPaint": "{2}",
      "directions": {{"columns": ["sw", "se", "ne", "nw", null]}}}})",
                    row > 0 ? "," : "", row, paint);
    ++row;
  }
  const Result<Baked> baked = bake_corpus(entries);
  ASSERT_OK(baked);
  ASSERT_EQ(baked->atlas.sprites.size(), 6);
  for (const Sprite& unit : baked->atlas.sprites) {
    ASSERT_EQ(std::tuple(unit.teams.size(), unit.headings, unit.frames), std::tuple(2, 8, 1)) << unit.key;
    EXPECT_TRUE(boxed_cell(baked->atlas, unit, 0, 5) != boxed_cell(baked->atlas, unit, 1, 5)) << unit.key;
  }
}

}  // namespace
}  // namespace kiln::test
