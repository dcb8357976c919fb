#include "cli/command_test.h"

namespace kiln::test {
namespace {

using CastExample = CommandTest;

TEST_F(CastExample, BakesWhatTheManualSays) {
  expect_done({"bake", source_dir() / "examples/cast", "-o", "out", "--strict"});
  const Atlas atlas = atlas_in("out");
  ASSERT_EQ(atlas.sprites.size(), 7);
  const Sprite& pip = *atlas.find("pip");
  EXPECT_EQ(pip.headings, 4);
  EXPECT_EQ(pip.teams.size(), 3);
  EXPECT_EQ(pip.animation("death")->play, Play::once);
  for (const double angle : {0, 90, 180, 270}) {
    for (const char* name : {"idle", "walk", "death"}) {
      const Cell& cell = pip.cell({.animation = name, .angle = angle});
      EXPECT_NEAR(cell.rect.h, 33, 1) << name << " at " << angle;
      EXPECT_NEAR(cell.offset.y + cell.rect.h, pip.pivot.y, 1) << name << " at " << angle;
    }
    EXPECT_LT(pip.cell({.animation = "death", .angle = angle, .time_ms = 60'000}).rect.h, 25);
  }
  for (int heading = 0; heading < pip.headings; ++heading) {
    for (int frame = 0; frame < pip.frames; ++frame) {
      const Image cell(atlas.pixels(pip.cell(0, heading, frame)));
      const auto is_key = [](Rgba color) { return color.a > 0 && color.g > color.r + 60 && color.g > color.b + 60; };
      EXPECT_TRUE(std::ranges::none_of(cell.pixels(), is_key)) << "the mottled key is left on frame " << frame;
    }
  }
  EXPECT_EQ(atlas.find("tent")->teams.size(), 3);
  EXPECT_TRUE(atlas.find("chest")->teams.empty());
  EXPECT_GT(atlas.find("tent")->size.w, 2 * atlas.find("barrel")->size.w);
}

}  // namespace
}  // namespace kiln::test
