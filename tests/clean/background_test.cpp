#include "judge.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

struct Kind {
  const char* name;
  Ground ground;
};

class EachGround : public CleanTest, public testing::WithParamInterface<Kind> {
 protected:
  void expect_recovered(const std::vector<Image>& frames) {
    EXPECT_TRUE(shows(run(paint_strip(frames, {GetParam().ground})), frames)) << "blurred";
    // An exact enlargement may be finished art, whatever it lies on.
    EXPECT_TRUE(shows(run(paint_strip(frames, {GetParam().ground, 6, true}), {.finished = false}), frames)) << "crisp";
  }
};

void PrintTo(const Kind& kind, std::ostream* out) { *out << kind.name; }

TEST_P(EachGround, LeavesAnOutlinedStrip) { expect_recovered(punch()); }
TEST_P(EachGround, LeavesAFigureWithNoOutline) { expect_recovered({mushroom()}); }
TEST_P(EachGround, IsRemovedThroughAWheel) { expect_recovered({wheel()}); }

INSTANTIATE_TEST_SUITE_P(Background, EachGround,
                         testing::Values(Kind{"white", flat(white)}, Kind{"slate", flat(rgb(0x506068))},
                                         Kind{"green", flat(key_green)}, Kind{"magenta", flat(key_magenta)},
                                         Kind{"shades", shades({rgb(0x30b0a0), rgb(0x50d0c0), rgb(0x209080)})},
                                         Kind{"checker", checker(11)},
                                         Kind{"dark_checker", checker(16, rgb(0x484848), rgb(0x686868))},
                                         Kind{"gradient", gradient(rgb(0xc0e8f0), rgb(0x50a0a8))},
                                         Kind{"vignette", vignette(rgb(0xd0e0d8), rgb(0x70a088))},
                                         Kind{"alpha", flat({})}),
                         testing::PrintToStringParamName());

using Background = CleanTest;

TEST_F(Background, KindIsReported) {
  const auto kind = [&](const Ground& ground) { return run(paint_strip(punch(), {ground})).report.background; };
  EXPECT_EQ(kind(flat(white)), "flat");
  EXPECT_EQ(kind(flat(key_green)), "chroma");
  EXPECT_EQ(kind(checker(11)), "checker");
  EXPECT_EQ(kind(gradient(rgb(0xc0e8f0), rgb(0x50a0a8))), "gradient");
  EXPECT_EQ(kind(flat({})), "alpha");
}

TEST_F(Background, GreenCreatureOnGreenIsKept) {
  const auto frames = copies(knight(rgb(0x30c838)), 2);
  EXPECT_TRUE(shows(run(paint_strip(frames)), frames));
}

TEST_F(Background, TeamMagentaOnAMagentaKeyIsKept) {
  const auto frames = copies(knight(team_magenta[1]), 2);
  EXPECT_TRUE(shows(run(paint_strip(frames, {flat(key_magenta)})), frames)) << "blurred";
  EXPECT_TRUE(shows(run(paint_strip(frames, {flat(team_magenta[1]), 6, true})), frames)) << "crisp, the same colour";
}

TEST_F(Background, LeavesNoSpecks) {
  Image sheet = paint_strip(punch());
  Random random(3);
  for (int x = 5; x < sheet.width(); x += 37) {
    overlay(sheet, Image(2, 2, rgb(0x406030)), x, random.integer(2, 18));
  }
  EXPECT_TRUE(shows(run(sheet), punch()));
}

/// A ball inside a wide haze of `color`.
Image hazy_ball(const Ground& ground, Rgba color) {
  Image sheet = paint({260, 260}, {{haze(color, 30, 100), 30, 30}}, {ground, 1});
  overlay(sheet, paint_balls(1, flat({})), 60, 60);
  return sheet;
}

void expect_real_alpha(const Cleaned& cleaned, Rgba color) {
  constexpr int ring_pixels = 15'000;  // between the ball and where the haze is a fifth opaque
  ASSERT_EQ(cleaned.frames.size(), 1);
  const Image& frame = cleaned.frames[0];
  EXPECT_GT(count_translucent(frame), ring_pixels / 2);
  const auto tinted = [&](Rgba pixel) { return pixel.a > 50 && pixel.a < 170 && channel_distance(pixel, color) > 64; };
  EXPECT_LT(count_pixels(frame, tinted), ring_pixels / 20);
}

TEST_F(Background, GlowOnAKeyBecomesAlpha) {
  expect_real_alpha(run(hazy_ball(flat(key_magenta), spark_yellow)), spark_yellow);
}

TEST_F(Background, GlowOnACheckerBecomesAlpha) {
  expect_real_alpha(run(hazy_ball(checker(12), rgb(0xff8010))), rgb(0xff8010));
}

TEST_F(Background, SmokeBecomesAlpha) {
  expect_real_alpha(run(hazy_ball(flat(key_green), rgb(0x909090))), rgb(0x909090));
}

TEST_F(Background, FullBleedTileKeepsEveryPixel) {
  for (const bool crisp : {false, true}) {
    EXPECT_TRUE(shows(run(paint({24, 24}, {{brick_tile()}}, {.crisp = crisp}), {.finished = false}), {brick_tile()}))
        << "crisp " << crisp;
  }
}

TEST_F(Background, SceneKeepsItsSky) {
  EXPECT_TRUE(shows(run(paint(scene().size(), {{scene()}}, {.pitch = 12.8})), {scene()}));
}

class GroundShadow : public CleanTest {
 protected:
  static constexpr int visible_pixels = 40;  // of the 60 or so that the boots leave uncovered

  Cleaned run_with(Shadow mode) {
    const Image shadow = picture({"....ssssssssssssss....", ".ssssssssssssssssssss.", "ssssssssssssssssssssss",
                                  "..ssssssssssssssssss..", ".....ssssssssssss....."},
                                 {{'s', {0, 0, 0, 90}}});
    return run(paint({32, 34}, {{shadow, 5, 24}, {knight(), 8, 4}}, {flat(rgb(0xf0e8d8))}), {.shadow = mode});
  }
};

TEST_F(GroundShadow, IsSoftenedToTranslucentBlack) {
  const Cleaned cleaned = run_with(Shadow::soften);
  EXPECT_TRUE(cleaned.report.shadow);
  const auto shade = [](Rgba pixel) { return pixel.a > 40 && pixel.a < 160 && luma(pixel) < 32; };
  EXPECT_GT(count_pixels(cleaned.frames[0], shade), visible_pixels);
}

TEST_F(GroundShadow, IsKeptAsPainted) {
  EXPECT_GT(count_near(run_with(Shadow::keep).frames[0], rgb(0x9b968c)), visible_pixels);
}

TEST_F(GroundShadow, IsRemoved) { EXPECT_TRUE(shows(run_with(Shadow::remove), {knight()})); }

}  // namespace
}  // namespace kiln::test
