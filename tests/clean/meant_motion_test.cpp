#include <gmock/gmock.h>

#include "judge.h"
#include "transform/resample.h"

namespace kiln::test {
namespace {

using MeantMotion = CleanTest;
using testing::ElementsAre;

/// How far each frame's lowest pixel lies above the first's.
std::vector<int> lifts(const Cleaned& cleaned) {
  std::vector<int> result(cleaned.frames.size());
  std::ranges::transform(cleaned.frames, result.begin(), [&](const Image& frame) {
    return content_bounds(cleaned.frames[0]).bottom() - content_bounds(frame).bottom();
  });
  return result;
}

Image mirrored(Image art) {
  for (int y = 0; y < art.height(); ++y) std::reverse(art.row(y), art.row(y) + art.width());
  return art;
}

TEST_F(MeantMotion, ALowHopKeepsItsArc) {
  for (const std::vector<int>& heights : {std::vector{0, 1, 2, 2, 1, 0}, {0, 2, 3, 2, 0}, {0, 0, 1, 2, 1, 0, 0}}) {
    std::vector<Image> frames;
    frames.reserve(heights.size());
    for (const int height : heights) frames.push_back(boxed(knight(), {16, 26}, 0, 4 - height));
    EXPECT_EQ(lifts(run(paint_strip(frames))), heights);
  }
}

TEST_F(MeantMotion, CarelessPlacingIsNoHop) {
  const Image art = knight();
  const Image sheet = paint({124, 30}, {{art, 4, 5}, {art, 31, 4}, {art, 52, 3}, {art, 80, 4}, {art, 101, 5}});
  EXPECT_THAT(lifts(run(sheet)), testing::Each(0));
}

TEST_F(MeantMotion, AnExplosionStaysAboutItsCentre) {
  std::vector<Placed> puffs;
  for (const int radius : {12, 28, 44, 36, 20}) {
    Image puff = haze(rgb(0xf06020), radius - 1, radius);
    overlay(puff, haze(spark_yellow, radius / 3, radius / 2), radius - radius / 2, radius - radius / 2);
    puffs.push_back({puff, 55.0 + 110.0 * std::ssize(puffs) - radius, 55.0 - radius + radius % 3});
  }
  const Cleaned cleaned = run(paint({550, 110}, puffs, {flat(key_green), 1}));
  ASSERT_EQ(cleaned.frames.size(), 5);
  for (const Image& frame : cleaned.frames) {
    const Rect box = content_bounds(frame);
    EXPECT_NEAR(2 * box.x + box.w, frame.width(), 3);
    EXPECT_NEAR(2 * box.y + box.h, frame.height(), 3);
  }
}

TEST_F(MeantMotion, AFlyerIsAlignedOnItsBody) {
  std::vector<Placed> bats;
  const int jitter[] = {0, 1, -1, 1, 0, -1};
  for (const int tip : {-9, -3, 4, 14, 4, -3}) {
    Image bat(38, 44);
    for (const int x : {0, 27}) {
      bat.paste(Image(11, 3, outline), x, 20);
      bat.paste(Image(4, std::abs(tip) + 3, rgb(0x8050b0)), x == 0 ? 0 : 34, 20 + std::min(0, tip));
    }
    overlay(bat, mushroom(), 10, 12);
    bats.push_back({bat, 4.0 + 46.0 * std::ssize(bats), 4.0 + jitter[bats.size()]});
  }
  const Cleaned cleaned = run(paint({280, 52}, bats, {.pitch = 5}));
  ASSERT_EQ(cleaned.frames.size(), 6);
  const auto top_of_body = [](const Image& frame) { return content_bounds(frame.crop({17, 0, 4, frame.height()})).y; };
  for (const Image& frame : cleaned.frames) EXPECT_EQ(top_of_body(frame), top_of_body(cleaned.frames[0]));
}

TEST_F(MeantMotion, AFaintPulseKeepsItsSwingAndTheRestIsFrozen) {
  const Rect star{5, 10, 4, 3};
  std::vector<Image> frames;
  for (const std::uint8_t level : {200, 215, 230, 215}) {
    frames.push_back(knight());
    frames.back().paste(Image(star.size(), {level, level, level, 255}), star.x, star.y);
  }
  Cleaned cleaned = run(paint_strip(frames));
  ASSERT_TRUE(shows(cleaned, frames));
  EXPECT_GE(cleaned.frames[2].at(6, 11).g - cleaned.frames[0].at(6, 11).g, 24);
  for (Image& frame : cleaned.frames) frame.paste(Image(star.size()), star.x, star.y);
  EXPECT_THAT(cleaned.frames, testing::Each(cleaned.frames[0]));
}

TEST_F(MeantMotion, AWholeFigureMayPulse) {
  std::vector<Image> frames;
  for (const int percent : {100, 90, 80, 90}) {
    for (Rgba& pixel : frames.emplace_back(knight()).pixels()) {
      pixel = {clamp_byte(pixel.r * percent / 100), clamp_byte(pixel.g * percent / 100),
               clamp_byte(pixel.b * percent / 100), pixel.a};
    }
  }
  const Cleaned cleaned = run(paint_strip(frames));
  ASSERT_EQ(cleaned.frames.size(), 4);
  for (int at = 0; at < 4; ++at) EXPECT_NEAR(cleaned.frames[at].at(7, 6).r, frames[at].at(7, 6).r, 10) << at;
}

/// The knight at these sizes, in hundredths of 6 pixels for each of its own.
Image knights_sized(const std::vector<int>& percents) {
  std::vector<Placed> knights;
  for (const int percent : percents) {
    const Image art = area_average(knight(), {16 * 6 * percent / 100, 22 * 6 * percent / 100});
    knights.push_back({art, 20.0 + 190.0 * std::ssize(knights), 250.0 - art.height()});
  }
  return paint({190 * static_cast<int>(percents.size()) + 20, 270}, knights, {.pitch = 1});
}

TEST_F(MeantMotion, ACreepingCameraIsHeldToOneSize) {
  const Image sheet = knights_sized({100, 103, 106, 109, 112, 115});
  const Cleaned painting = run(sheet, {.pitch = 1});
  for (const Image& frame : painting.frames)
    EXPECT_NEAR(content_bounds(frame).h, content_bounds(painting.frames[0]).h, 2);
  EXPECT_TRUE(shows(run(sheet), copies(knight(), 6)));
  const Cleaned as_painted = run(sheet, {.pitch = 1, .stabilize = false});
  EXPECT_GT(content_bounds(as_painted.frames[5]).h, content_bounds(as_painted.frames[0]).h + 16);
}

TEST_F(MeantMotion, WhatIsMeantToGrowStillDoes) {
  const Cleaned cleaned = run(knights_sized({100, 120, 140, 160}), {.pitch = 1});
  ASSERT_EQ(cleaned.frames.size(), 4);
  EXPECT_GT(content_bounds(cleaned.frames[3]).h, content_bounds(cleaned.frames[0]).h * 3 / 2);
}

TEST_F(MeantMotion, EachRowIsOfItsOwnKind) {
  Image side = knight();
  side.paste(Image(7, 22), 0, 0);
  side.paste(Image(1, 22, outline), 6, 0);
  overlay(side, Image(side.crop({6, 2, 6, 6})), 10, 2);
  const std::vector<Image> art = {knight(),           punching_knight(3), punching_knight(6),
                                  punching_knight(3), knight(),           side,
                                  mirrored(knight()), mirrored(side),     wheel(),
                                  mushroom(),         skeleton(),         brick_tile()};
  EXPECT_THAT(run(paint_rows(art, {4, 4, 4})).report.row_kinds, ElementsAre("animation", "turnaround", "objects"));
}

}  // namespace
}  // namespace kiln::test
