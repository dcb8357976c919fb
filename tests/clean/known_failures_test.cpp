#include <cmath>

#include "judge.h"
#include "transform/resample.h"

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

TEST_F(KnownFailure, SmoothFlatArtKeepsNoRimOfItsKey) {
  Image large(512, 512, key_green);
  for (int y = 0; y < 512; ++y) {
    for (int x = 0; x < 512; ++x) {
      if (std::hypot(x - 256, y - 256) < 196)
        large.at(x, y) = rgb(std::hypot(x - 190, y - 210) < 30 ? 0x1e1e28 : 0xc83c32);
    }
  }
  const Image disc = run(area_average(large, {128, 128})).frames.at(0);
  EXPECT_NEAR(disc.width(), 98, 2);
  EXPECT_EQ(count_pixels(disc, [](Rgba pixel) { return pixel.a > 32 && pixel.g > 100; }), 0);
}

TEST_F(KnownFailure, RuledFiguresOnAGradientAreNoTiles) {
  for (const int margin : {0, 50}) {
    Image sheet(400, 400);
    for (int y = 0; y < 400; ++y) sheet.paste(Image(400, 1, {250, clamp_byte(140 + y / 4), 190, 255}), 0, y);
    for (const int line : {margin, 199, 398 - margin}) {
      sheet.paste(Image(400 - 2 * margin, 2, rgb(0x585870)), margin, line);
      sheet.paste(Image(2, 400 - 2 * margin, rgb(0x585870)), line, margin);
    }
    const Image figure = paint(knight().size(), {{knight()}}, {flat({}), 4.3});
    for (const Point at : {Point{90, 80}, {230, 86}, {96, 226}, {238, 218}}) overlay(sheet, figure, at.x, at.y);
    Random random(1);
    for (Rgba& color : sheet.pixels()) color.b = clamp_byte(color.b + random.integer(-3, 3));
    const Cleaned cleaned = run(sheet);
    EXPECT_NE(cleaned.report.reading, "tiles") << margin;
    EXPECT_EQ(cleaned.frames.size(), 4) << margin;
  }
}

/// Four frames of dots that fly apart.
Image paint_sparks() {
  Image sheet(1024, 320, key_green);
  for (int frame = 0; frame < 4; ++frame) {
    for (int spark = 0; spark < 18; ++spark) {
      const double out = (50 + 15 * frame) * (0.5 + spark * 7 % 11 / 20.0);
      const int side = 9 - frame + spark % 3;
      sheet.paste(Image(side, side, rgb(spark % 2 == 0 ? 0xffc040 : 0xf07020)),
                  124 + 256 * frame + static_cast<int>(out * std::cos(spark * 2.4)),
                  156 + static_cast<int>(out * std::sin(spark * 2.4)));
    }
  }
  return sheet;
}

TEST_F(KnownFailure, BurstsOfLooseSparksAreFourFrames) {
  const Image sheet = paint_sparks();
  for (const std::optional<int> count : {std::optional<int>(), std::optional(4)}) {
    const Cleaned cleaned = run(sheet, {.frames = count, .finished = false});
    ASSERT_EQ(cleaned.report.boxes.size(), 4);
    for (int frame = 0; frame < 4; ++frame) {
      const Rect box = cleaned.report.boxes[frame];
      EXPECT_EQ(intersect(box, {256 * frame, 0, 256, 320}), box);
      EXPECT_GT(box.w, 60);
    }
  }
}

}  // namespace
}  // namespace kiln::test
