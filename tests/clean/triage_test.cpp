#include "judge.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

constexpr Rgba lawn = rgb(0x48a058);

class Triage : public CleanTest {
 protected:
  void expect_kept(const Image& art, const CleanOptions& options = {}) {
    const Cleaned cleaned = run(art, options);
    ASSERT_EQ(cleaned.frames.size(), 1);
    EXPECT_TRUE(same_pixels(cleaned.frames[0], art));
    EXPECT_TRUE(cleaned.report.finished);
    EXPECT_EQ(cleaned.warnings, std::vector<Diagnostic>{});
  }
};

Image on_ground(const Image& art, Size size, Rgba ground) {
  Image tile(size, ground);
  overlay(tile, art, (size.w - art.width()) / 2, (size.h - art.height()) / 2);
  return tile;
}

Image with_grain(Image image, int reach) {
  Random random(3);
  for (Rgba& pixel : image.pixels()) {
    const auto shaken = [&](int sample) { return std::clamp(sample + random.integer(-reach, reach), 0, 255); };
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) pixel.*channel = shaken(pixel.*channel);
  }
  return image;
}

TEST_F(Triage, TileKeepsTheGroundRoundItsMotif) {
  for (const Rgba ground : {lawn, white, rgb(0x808080), rgb(0x2040f0), rgb(0)}) {
    expect_kept(on_ground(mushroom(), {32, 32}, ground));
    expect_kept(on_ground(haze(spark_yellow, 18, 20), {70, 70}, ground));
  }
}

TEST_F(Triage, SmallGeneratedTileIsKept) {
  expect_kept(with_grain(blown_up(brick_tile(), 4), 5));
  expect_kept(with_grain(Image(128, 128, lawn), 12));
}

TEST_F(Triage, LargeTextureIsShrunkOnlyWhereItsCellsArePlain) {
  EXPECT_TRUE(shows(run(paint({24, 24}, {{brick_tile()}}, {.pitch = 21.3})), {brick_tile()}));
  Image paving(512, 512, outline);
  Random random(2);
  for (int at = 0; at < 256; ++at) {
    const auto shade = static_cast<std::uint8_t>(random.integer(90, 220));
    paving.paste(Image(29, 29, {shade, shade, 120, 255}), at % 16 * 32, at / 16 * 32);
  }
  const Image painted = with_grain(paving, 5);
  EXPECT_EQ(run(painted).frames, std::vector{painted});
}

TEST_F(Triage, StarsAreNotFrames) {
  const Image night = with_grain(Image(640, 480, rgb(0x101428)), 6);
  Random random(5);
  for (const int stars : {20, 40, 80, 80, 80, 80, 80, 80, 160, 160, 300}) {
    Image sky = night;
    for (int star = 0; star < stars; ++star) {
      const Point at{random.integer(0, 630), random.integer(0, 470)};
      overlay(sky, haze(white, 1, 3), at.x, at.y);
    }
    EXPECT_EQ(run(sky).frames, std::vector{sky}) << stars;
  }
}

TEST_F(Triage, BurstsOfSparksAreNotStars) {
  Image sheet = with_grain(Image(960, 480, rgb(0x101428)), 6);
  Random random(5);
  for (int spark = 0; spark < 4 * 40; ++spark) {
    const Point at{random.integer(-45, 45), random.integer(-45, 45)};
    overlay(sheet, haze(spark_yellow, 1, 3), 120 + spark % 4 * 240 + at.x, 240 + at.y);
  }
  EXPECT_EQ(run(sheet).report.background, "flat");
}

TEST_F(Triage, ExactEnlargementKeepsItsSize) {
  for (const int times : {2, 3, 4, 8, 24}) {
    expect_kept(blown_up(knight(), times));
    expect_kept(blown_up(brick_tile(), times));
  }
}

TEST_F(Triage, EnlargementShrinksWithoutLossWhenASizeIsAsked) {
  EXPECT_TRUE(same_pixels(run(blown_up(knight(), 6), {.height = 22}).frames[0], knight()));
}

TEST_F(Triage, SmoothShadingIsNoGrid) {
  Image car(70, 131);
  for (int y = 2; y < 129; ++y) {
    for (int x = 3; x < 67; ++x)
      car.at(x, y) = {static_cast<std::uint8_t>(120 + y), static_cast<std::uint8_t>(x / 4 * 14), 40, 255};
  }
  expect_kept(car);
}

TEST_F(Triage, SoftGlowKeepsItsFaintestPixels) { expect_kept(haze(spark_yellow, 2, 256)); }

TEST_F(Triage, KeyColorIsEvidenceAtAnySize) {
  for (const Rgba key : {rgb(0xff00ff), rgb(0x00ff00), rgb(0x00ffff)}) {
    EXPECT_TRUE(shows(run(on_ground(knight(), {32, 32}, key)), {knight()}));
  }
}

TEST_F(Triage, RawSheetNeedsNoHintOnAnyGround) {
  for (const Ground& ground : {flat(lawn), flat(rgb(0x607080)), flat({}), checker(9)}) {
    EXPECT_TRUE(shows(run(paint_strip({knight()}, {ground})), {knight()}));
    EXPECT_TRUE(shows(run(paint_strip(punch(), {ground})), punch()));
  }
}

TEST_F(Triage, LargePlainGroundIsKeptWithAWarningThatAHintSettles) {
  const Image art = on_ground(blown_up(knight(), 12), {512, 512}, lawn);
  const Cleaned cleaned = run(art);
  EXPECT_EQ(cleaned.frames, std::vector{art});
  ASSERT_EQ(cleaned.warnings.size(), 1);
  EXPECT_EQ(cleaned.warnings[0].field, "finished");
  expect_kept(art, {.finished = true});
  EXPECT_TRUE(shows(run(art, {.finished = false}), {knight()}));
}

TEST_F(Triage, FiguresOnAnExactGroundMayBeAnAnimatedTile) {
  const Image strip = paint_strip(punch(), {flat(lawn), 1, true});
  const Cleaned cleaned = run(strip);
  EXPECT_EQ(cleaned.frames, std::vector{strip});
  ASSERT_EQ(cleaned.warnings.size(), 1);
  EXPECT_EQ(cleaned.warnings[0].field, "finished");
  EXPECT_TRUE(shows(run(strip, {.background = lawn}), punch()));
}

TEST_F(Triage, FinishedOverrulesAllEvidence) {
  expect_kept(paint_strip(punch()), {.finished = true});
  expect_kept(paint_strip(punch()), {.pitch = 6.4, .background = key_green, .finished = true});
}

TEST_F(Triage, NotFinishedShrinksAnEnlargement) {
  EXPECT_TRUE(shows(run(blown_up(knight(), 4), {.finished = false}), {knight()}));
}

std::vector<Image> rising(const Image& art, std::initializer_list<int> heights) {
  std::vector<Image> frames;
  for (const int height : heights) frames.push_back(boxed(art, {24, 32}, 4, 8 - height));
  return frames;
}

TEST_F(Triage, ExactRepeatsKeepALowHop) {
  for (const Rgba ground : {key_magenta, Rgba{}}) {
    const Image strip = join_strip(rising(knight(), {0, 1, 2, 1}));
    const Cleaned cleaned = run(paint(strip.size(), {{strip}}, {flat(ground), 4, true}));
    ASSERT_EQ(cleaned.frames.size(), 4);
    const int pixel = content_bounds(cleaned.frames[0]).h / knight().height();
    std::vector<int> heights;
    heights.reserve(cleaned.frames.size());
    for (const Image& frame : cleaned.frames) {
      heights.push_back((content_bounds(cleaned.frames[0]).y - content_bounds(frame).y) / pixel);
    }
    EXPECT_EQ(heights, (std::vector{0, 1, 2, 1}));
  }
}

TEST_F(Triage, ExactRepeatsKeepAFaintPulseAndABlink) {
  std::vector frames = {knight(), knight(), blinking_knight(), knight()};
  for (Rgba& pixel : frames[1].pixels()) pixel.b = pixel.b * 95 / 100;
  const Cleaned cleaned = run(paint_strip(frames, {flat(key_green), 4, true}));
  ASSERT_EQ(cleaned.frames.size(), 4);
  for (int at = 0; at < 4; ++at) EXPECT_TRUE(same_pixels(trimmed(cleaned.frames[at]), frames[at])) << at;
}

TEST_F(Triage, PastedPaintingKeepsItsHop) {
  const Image ball = with_grain(haze(rgb(0xc06030), 48, 50), 6);
  Image sheet(560, 140, key_green);
  for (int at = 0; at < 4; ++at) overlay(sheet, ball, 140 * at + 20, 30 - 4 * (at % 2));
  const Cleaned cleaned = run(sheet);
  ASSERT_EQ(cleaned.frames.size(), 4);
  EXPECT_EQ(content_bounds(cleaned.frames[0]).y - content_bounds(cleaned.frames[1]).y, 4);
}

}  // namespace
}  // namespace kiln::test
