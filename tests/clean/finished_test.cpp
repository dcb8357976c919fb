#include "judge.h"

namespace kiln::test {
namespace {

using Finished = CleanTest;

TEST_F(Finished, SpriteKeepsItsPixels) {
  Image sparkling = boxed(knight(), {32, 32}, 3, 8);
  sparkling.at(30, 1) = spark_yellow;
  for (const Image& art : {knight(), wheel(), mushroom(), sparkling, brick_tile(), scene(), haze(white, 4, 12)}) {
    const Cleaned cleaned = run(art);
    EXPECT_TRUE(same_pixels(join_strip(cleaned.frames), art));
    EXPECT_EQ(cleaned.frames.size(), 1);
  }
}

TEST_F(Finished, StripKeepsItsPixelsAndItsJitter) {
  const std::vector frames = {boxed(knight(), {24, 24}, 4, 1), boxed(blinking_knight(), {24, 24}, 5, 2),
                              boxed(knight(), {24, 24}, 3, 1)};
  EXPECT_EQ(run(join_strip(frames)).frames, frames);
  EXPECT_EQ(run(join_strip(frames), {.frames = 3, .width = 24, .height = 24}).frames, frames);
}

using Again = CleanTest;

TEST_F(Again, PixelArt) { expect_settled(paint_strip(punch())); }
TEST_F(Again, FramesThatFillTheirCells) { expect_settled(paint_strip(copies(knight(), 4))); }
TEST_F(Again, TwoFramesWithNoOutline) { expect_settled(paint_strip(copies(mushroom(), 2))); }
TEST_F(Again, DifferentObjects) { expect_settled(paint_strip({knight(), wheel(), mushroom(), skeleton()})); }
TEST_F(Again, PixelArtWithACount) { expect_settled(paint_rows(punch(), {2, 2}), {.frames = 4}); }
TEST_F(Again, PixelArtShrunk) { expect_settled(paint_strip(punch()), {.width = 16, .height = 16}); }
TEST_F(Again, PixelArtEnlarged) { expect_settled(paint_strip(punch()), {.width = 96, .height = 96}); }
TEST_F(Again, CappedColors) { expect_settled(paint_strip(punch()), {.colors = 4}); }
TEST_F(Again, Tile) { expect_settled(paint({24, 24}, {{brick_tile()}})); }
TEST_F(Again, Painting) { expect_settled(paint_balls(3)); }
TEST_F(Again, PaintingWithASize) { expect_settled(paint_balls(3), {.width = 32, .height = 32}); }

TEST_F(Again, SizedResultNeedsNoHintsTheSecondTime) {
  for (const int side : {16, 32, 64}) {
    const Cleaned once = run(paint_strip(punch()), {.width = side, .height = side});
    const Cleaned twice = run(join_strip(once.frames));
    EXPECT_EQ(twice.frames.size(), once.frames.size()) << side;
    EXPECT_TRUE(same_pixels(join_strip(twice.frames), join_strip(once.frames))) << side;
  }
}

}  // namespace
}  // namespace kiln::test
