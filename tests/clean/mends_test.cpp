#include "judge.h"

namespace kiln::test {
namespace {

using Mends = CleanTest;

/// The middle of an art pixel of the first drawing of a strip at a pitch of 8.
Point in_first(int x, int y) { return {(4 + x) * 8 + 4, (4 + y) * 8 + 4}; }

TEST_F(Mends, KeepFillsOneGapAndNoOther) {
  const Cleaned cleaned = run(paint_strip({wheel()}, {.pitch = 8}), {.keep = {in_first(5, 5)}});
  EXPECT_LE(channel_distance(cleaned.frames[0].at(5, 5), key_green), 24);
  EXPECT_EQ(cleaned.frames[0].at(5, 5).a, 255);
  EXPECT_EQ(cleaned.frames[0].at(11, 5).a, 0);
}

TEST_F(Mends, KeepTakesPaleArtAsFarAsTheBreakInItsOutline) {
  Image art = mushroom();
  art = boxed(art, {art.width() + 14, art.height()}, 0, 0);
  art.paste(Image(13, 12, outline), art.width() - 14, 2);
  art.paste(Image(11, 10), art.width() - 13, 3);
  art.paste(Image(1, 2), art.width() - 2, 7);
  const Image frame = run(paint_strip({art}, {.pitch = 8}), {.keep = {in_first(art.width() - 8, 8)}}).frames[0];
  EXPECT_NEAR(count_near(frame, key_green), 11 * 10, 3);
}

TEST_F(Mends, KeepInTheOpenKeepsNothingAndSaysSo) {
  const Cleaned cleaned = run(paint_strip({knight()}), {.keep = {{3, 3}}});
  EXPECT_TRUE(shows(cleaned, {knight()}));
  ASSERT_EQ(cleaned.warnings.size(), 1);
  EXPECT_EQ(cleaned.warnings[0].field, "keep");
}

TEST_F(Mends, KeepSavesWhatWouldGoAsASpeckOrAMark) {
  Image sheet = paint({60, 60}, {{knight(), 4, 4}}, {.pitch = 8});
  overlay(sheet, Image(8, 8, spark_yellow), 456, 456);
  EXPECT_EQ(count_near(run(sheet).frames[0], spark_yellow), count_near(knight(), spark_yellow));
  EXPECT_GT(count_near(run(sheet, {.keep = {{460, 460}}}).frames[0], spark_yellow), count_near(knight(), spark_yellow));
}

TEST_F(Mends, EraseClearsAGapThatWasKept) {
  const Image sheet = paint_strip({wheel()}, {.pitch = 8});
  const Image frame = run(sheet, {.pockets = false, .erase = {in_first(5, 5)}}).frames[0];
  EXPECT_EQ(frame.at(5, 5).a, 0);
  EXPECT_EQ(frame.at(11, 5).a, 255);
}

TEST_F(Mends, EraseTakesOnePaintOfADrawingOrAllOfALooseMark) {
  Image art = boxed(knight(), {24, 22}, 0, 0);
  art.paste(Image(4, 4, outline), 19, 4);
  art.paste(Image(2, 2, spark_yellow), 20, 5);
  for (const Ground& ground : {flat(key_green), flat({})}) {
    const Image sheet = paint_strip({art}, {ground, 8});
    EXPECT_TRUE(shows(run(sheet), {art}));
    EXPECT_TRUE(shows(run(sheet, {.erase = {in_first(20, 5)}}), {knight()}));
    const Image frame = run(sheet, {.erase = {in_first(5, 9)}}).frames[0];
    EXPECT_EQ(frame.at(5, 9).a, 0);
    EXPECT_EQ(frame.at(7, 6).a, 255);
  }
}

TEST_F(Mends, BoxesAreTheFramesInTheirOrderAndTheRestIsDropped) {
  const std::vector art = {knight(), wheel(), mushroom(), skeleton()};
  const Image sheet = paint_rows(art, {2, 2}, {.pitch = 8});
  const int w = sheet.width() / 2;
  const int h = sheet.height() / 2;
  const Cleaned cleaned = run(sheet, {.boxes = {{w, 0, w, h}, {0, 0, w, h}, {0, h, w, h}}});
  EXPECT_TRUE(shows(cleaned, {art[1], art[0], art[2]}));
  EXPECT_EQ(cleaned.rows, (std::vector{2, 1}));
}

TEST_F(Mends, ABoxCutsThroughArtButLeavesANeighboursTip) {
  const Image sheet = paint({60, 30}, {{punching_knight(11), 4, 4}, {knight(), 36, 4}}, {.pitch = 8});
  EXPECT_TRUE(shows(run(sheet, {.boxes = {{0, 0, 272, 240}, {200, 0, 280, 240}}}), {punching_knight(11), knight()}));
  EXPECT_EQ(run(sheet, {.boxes = {{0, 0, 160, 240}}}).frames[0].width(), 16);
}

TEST_F(Mends, BoxesCutFinishedArtExactly) {
  const Image sheet = join_strip(punch());
  const Cleaned cleaned = run(sheet, {.boxes = {{56, 0, 28, 22}, {0, 0, 28, 22}}});
  EXPECT_EQ(cleaned.frames, (std::vector{punch()[2], punch()[0]}));
}

}  // namespace
}  // namespace kiln::test
