#include "judge.h"

namespace kiln::test {
namespace {

// What goes wrong in other tools. The skewed quarter turn is tested in bake/assemble_test.cpp.
using KnownFailure = CleanTest;

TEST_F(KnownFailure, DullGreenIsKeyedWhole) {
  EXPECT_TRUE(shows(run(paint_strip(punch(), {flat({8, 162, 24, 255})})), punch()));
}

TEST_F(KnownFailure, RedAndOrangeOnMagentaDoNotTurnOlive) {
  for (const Image& art : {knight(rgb(0xe02828)), knight(rgb(0xf07818)), mushroom()}) {
    EXPECT_TRUE(shows(run(paint_strip({art}, {flat(key_magenta)})), {art}));
  }
}

TEST_F(KnownFailure, WhiteSkeletonOnWhiteIsKept) {
  for (const bool crisp : {false, true}) {
    EXPECT_TRUE(shows(run(paint_strip({skeleton()}, {flat(white), 8, crisp})), {skeleton()})) << "crisp " << crisp;
  }
}

TEST_F(KnownFailure, GapBetweenTheLegsIsRemoved) {
  const auto frames = copies(bowlegged_knight(), 3);
  for (const Ground& ground : {flat(key_green), flat(key_magenta), checker(8), flat(white)}) {
    EXPECT_TRUE(shows(run(paint_strip(frames, {ground})), frames));
  }
}

TEST_F(KnownFailure, NoKeyColorIsLeftUnderAlphaZero) {
  for (const Image& sheet : {paint_strip(punch()), paint_balls(2)}) {
    const Image strip = join_strip(run(sheet).frames);
    EXPECT_GT(count_pixels(strip, [](Rgba pixel) { return pixel.a == 0; }), 0);
    EXPECT_EQ(count_pixels(strip, [](Rgba pixel) { return pixel.g > std::max(pixel.r, pixel.b) + 30; }), 0);
  }
}

TEST_F(KnownFailure, FigureKeepsItsSizeFromFrameToFrame) {
  const Cleaned cleaned = run(paint_strip(punch()), {.width = 16, .height = 16});
  ASSERT_EQ(cleaned.frames.size(), 4);
  for (const Image& frame : cleaned.frames) EXPECT_EQ(content_bounds(frame).h, content_bounds(cleaned.frames[0]).h);
}

TEST_F(KnownFailure, FramesAtDifferentGridPhasesComeOutAlike) {
  const Image art = knight();
  const Cleaned cleaned = run(paint({98, 31}, {{art, 4, 4}, {art, 28.25, 4.5}, {art, 52.5, 4.25}, {art, 76.75, 3.7}}));
  ASSERT_TRUE(shows(cleaned, copies(art, 4)));
  for (const Image& frame : cleaned.frames) EXPECT_TRUE(same_pixels(frame, cleaned.frames[0]));
}

TEST_F(KnownFailure, PunchDoesNotDragTheTorso) {
  std::vector<Placed> centered;
  for (const Image& frame : punch()) {
    const Image art = trimmed(frame);
    centered.push_back({art, 36.0 * static_cast<double>(centered.size()) + (36 - art.width()) / 2.0, 4});
  }
  const Cleaned cleaned = run(paint({144, 30}, centered));
  ASSERT_TRUE(shows(cleaned, punch()));
  for (const Image& frame : cleaned.frames) EXPECT_EQ(content_bounds(frame).x, content_bounds(cleaned.frames[0]).x);
}

TEST_F(KnownFailure, CornerWatermarkIsDropped) {
  const Image star = picture({"....w....", "....w....", "...www...", "..wwwww..", "wwwwwwwww", "..wwwww..", "...www...",
                              "....w....", "....w...."},
                             {{'w', {255, 255, 255, 170}}});
  const Image art = knight();
  Image sheet = paint({84, 44}, {{art, 6, 8}, {art, 32, 8}, {art, 58, 8}});
  overlay(sheet, paint(star.size(), {{star}}, {flat({}), 2.5}), sheet.width() - 34, sheet.height() - 34);
  const Cleaned cleaned = run(sheet);
  EXPECT_TRUE(shows(cleaned, copies(art, 3)));
  EXPECT_EQ(cleaned.report.marks, 1);
}

}  // namespace
}  // namespace kiln::test
