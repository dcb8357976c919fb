#include "judge.h"

namespace kiln::test {
namespace {

using Motion = CleanTest;

/// How far each frame's top lies above the first's.
std::vector<int> rises(const Cleaned& cleaned) {
  std::vector<int> result;
  result.reserve(cleaned.frames.size());
  for (const Image& frame : cleaned.frames) {
    result.push_back(content_bounds(cleaned.frames[0]).y - content_bounds(frame).y);
  }
  return result;
}

/// Knights that a careless hand placed a pixel or so off.
Image jittered_strip() {
  return paint({96, 30}, {{knight(), 4, 4}, {knight(), 29, 5}, {blinking_knight(), 51, 4}, {knight(), 77, 3}});
}

int differences(const Image& a, const Image& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels().size(); ++i) count += a.pixels()[i] != b.pixels()[i] ? 1 : 0;
  return count;
}

TEST_F(Motion, JitterIsAlignedAway) {
  const Cleaned cleaned = run(jittered_strip());
  ASSERT_EQ(cleaned.frames.size(), 4);
  EXPECT_TRUE(cleaned.report.animation);
  for (const Image& frame : cleaned.frames) EXPECT_EQ(content_bounds(frame), content_bounds(cleaned.frames[0]));
}

TEST_F(Motion, StabilizeOffKeepsTheJitter) {
  EXPECT_EQ(rises(run(jittered_strip(), {.stabilize = false})), (std::vector{0, -1, 0, 1}));
}

Image jump(const std::vector<int>& heights, const Look& look = {}) {
  std::vector<Image> frames;
  frames.reserve(heights.size());
  for (const int height : heights) frames.push_back(boxed(knight(), {16, 34}, 0, 12 - height));
  return paint_strip(frames, look);
}

TEST_F(Motion, JumpStaysAJump) {
  for (const std::vector<int>& heights : {std::vector{0, 6, 10, 6, 0}, {0, 4, 8, 4}, {0, 3, 5, 3, 0, 0}}) {
    EXPECT_EQ(rises(run(jump(heights))), heights);
    EXPECT_EQ(rises(run(jump(heights, {.pitch = 6, .crisp = true}))), heights) << "crisp";
  }
}

TEST_F(Motion, StabilizeOnKeepsAJump) {
  EXPECT_EQ(rises(run(jump({0, 6, 10, 6}), {.stabilize = true})), (std::vector{0, 6, 10, 6}));
}

TEST_F(Motion, AnAnimatedRegionMakesAnyRiseDrift) {
  EXPECT_EQ(rises(run(jump({0, 6, 10, 6}), {.anim_region = Region{}})), (std::vector{0, 0, 0, 0}));
}

TEST_F(Motion, WalkKeepsItsBob) {
  const Image art = knight();
  std::vector<Image> frames;
  for (const int stride : {0, 1, 0, -1}) {
    Image frame(20, 22);
    overlay(frame, Image(art.crop({0, 16, 8, 6})), 2 - stride, 16);
    overlay(frame, Image(art.crop({8, 16, 8, 6})), 10 + stride, 16);
    overlay(frame, Image(art.crop({0, 0, 16, 16})), 2, std::abs(stride));
    frames.push_back(frame);
  }
  const Cleaned cleaned = run(paint_strip(frames));
  EXPECT_TRUE(shows(cleaned, frames));
  EXPECT_EQ(rises(cleaned), (std::vector{0, -1, 0, -1}));
}

TEST_F(Motion, DifferentObjectsAreNeitherAlignedNorFrozen) {
  const std::vector objects = {knight(), wheel(), mushroom(), skeleton()};
  const Cleaned cleaned = run(paint_strip(objects));
  EXPECT_TRUE(shows(cleaned, objects));
  EXPECT_FALSE(cleaned.report.animation);
}

TEST_F(Motion, BlinkOfTwoPixelsSurvivesAndAllElseIsFrozen) {
  const std::vector frames = {knight(), knight(), blinking_knight(), knight()};
  for (const double pitch : {3.6, 6.4, 12.3}) {
    const Cleaned cleaned = run(paint_strip(frames, {.pitch = pitch}));
    ASSERT_TRUE(shows(cleaned, frames)) << pitch;
    EXPECT_EQ(differences(cleaned.frames[0], cleaned.frames[1]), 0);
    EXPECT_EQ(differences(cleaned.frames[0], cleaned.frames[2]), 2);
    EXPECT_LT(cleaned.report.anim_region.y1, 0.5);
  }
}

TEST_F(Motion, BlinkSurvivesInASheetOfTwoFrames) {
  const std::vector frames = {knight(), blinking_knight()};
  EXPECT_TRUE(shows(run(paint_strip(frames)), frames));
}

TEST_F(Motion, SmallStepsOfAFistAreNotFrozen) {
  const std::vector frames = {punching_knight(1), punching_knight(2), punching_knight(3)};
  EXPECT_TRUE(shows(run(paint_strip(frames)), frames));
}

TEST_F(Motion, StillPartOfAPaintingIsBitIdentical) {
  Image sheet = paint_balls(4);
  overlay(sheet, haze(white, 5, 6), 140 + 60, 40);
  const Cleaned cleaned = run(sheet);
  ASSERT_EQ(cleaned.frames.size(), 4);
  EXPECT_EQ(differences(cleaned.frames[0], cleaned.frames[2]), 0);
  EXPECT_GT(count_near(cleaned.frames[1], white), 60);
  EXPECT_LT(differences(cleaned.frames[0], cleaned.frames[1]), 600);
}

TEST_F(Motion, FreezeOffLeavesEachFrameItsOwnPixels) {
  const Cleaned cleaned = run(paint_balls(3), {.freeze = false});
  ASSERT_EQ(cleaned.frames.size(), 3);
  EXPECT_GT(differences(cleaned.frames[0], cleaned.frames[1]), 1000);
}

TEST_F(Motion, AnimRegionFreezesEvenRealMotionOutsideIt) {
  std::vector frames = {knight(), blinking_knight(), knight()};
  frames[1].paste(Image(2, 2, spark_yellow), 3, 17);
  const Cleaned cleaned = run(paint_strip(frames), {.anim_region = Region{0, 0, 1, 0.5}});
  EXPECT_TRUE(shows(cleaned, {knight(), blinking_knight(), knight()}));
}

}  // namespace
}  // namespace kiln::test
