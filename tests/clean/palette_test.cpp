#include "judge.h"

namespace kiln::test {
namespace {

using Colors = CleanTest;

constexpr int knight_colors = 7;

Image brightened(Image art, int by) {
  for (Rgba& pixel : art.pixels()) {
    pixel = {clamp_byte(pixel.r + by), clamp_byte(pixel.g + by), clamp_byte(pixel.b + by), pixel.a};
  }
  return art;
}

Image team_knight() {
  Image art = knight(team_magenta[1]);
  art.paste(Image(6, 1, team_magenta[2]), 5, 9);
  art.paste(Image(8, 1, team_magenta[0]), 4, 14);
  return art;
}

void expect_team_paint(const Cleaned& cleaned) {
  for (const Rgba shade : team_magenta) {
    EXPECT_EQ(count_near(cleaned.frames[0], shade), count_near(team_knight(), shade)) << to_hex(shade);
  }
}

TEST_F(Colors, OnePaletteFitsAllFrames) {
  const Cleaned cleaned = run(paint_strip(punch()), {.freeze = false});
  EXPECT_EQ(colors_of(cleaned).size(), knight_colors);
  EXPECT_EQ(cleaned.report.colors, knight_colors);
}

TEST_F(Colors, DriftBetweenFramesIsTakenOut) {
  const Image sheet = paint_strip({knight(), brightened(knight(), 10), brightened(knight(), -10), knight()});
  const Cleaned cleaned = run(sheet, {.freeze = false});
  EXPECT_TRUE(shows(cleaned, copies(knight(), 4)));
  EXPECT_EQ(colors_of(cleaned).size(), knight_colors);
}

TEST_F(Colors, RecoloredVariantsKeepTheirOwnColors) {
  const std::vector variants = {knight(), knight(rgb(0xe07020)), knight(rgb(0x7040a0))};
  EXPECT_TRUE(shows(run(paint_strip(variants)), variants));
}

TEST_F(Colors, ForcedPaletteIsTheOnlyOne) {
  for (const Image& sheet : {paint_strip(punch()), paint_balls(1), knight()}) {
    for (Rgba color : colors_of(run(sheet, {.palette = {db32.begin(), db32.end()}}))) {
      color.a = 255;
      ASSERT_EQ(std::ranges::count(db32, color), 1) << to_hex(color);
    }
  }
}

TEST_F(Colors, CapHolds) {
  for (const int cap : {1, 2, 4}) {
    EXPECT_EQ(colors_of(run(paint_strip(punch()), {.colors = cap})).size(), cap);
    EXPECT_EQ(colors_of(run(knight(), {.colors = cap})).size(), cap) << "finished art";
  }
}

TEST_F(Colors, TeamMagentaSurvivesAForcedPalette) {
  expect_team_paint(run(paint_strip({team_knight()}), {.palette = {db32.begin(), db32.end()}}));
}

TEST_F(Colors, TeamMagentaSurvivesACap) { expect_team_paint(run(paint_strip({team_knight()}), {.colors = 3})); }

}  // namespace
}  // namespace kiln::test
