#include <gmock/gmock.h>

#include <cmath>

#include "judge.h"
#include "spritekiln/codec.h"
#include "spritekiln/random.h"
#include "support/jpeg.h"
#include "transform/resample.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Audit : public CleanTest {
 protected:
  /// The warning that has a box round this place, or null.
  static const Diagnostic* warning_at(const Cleaned& cleaned, Point place) {
    const auto found = std::ranges::find_if(cleaned.warnings, [&](const Diagnostic& warning) {
      return std::ranges::any_of(warning.boxes, [&](Rect box) { return box.contains(place.x, place.y); });
    });
    return found == cleaned.warnings.end() ? nullptr : &*found;
  }

  Diagnostic expect_warning(const Image& sheet, Point place, std::string_view rule) {
    const Cleaned cleaned = run(sheet);
    const Diagnostic* warning = warning_at(cleaned, place);
    EXPECT_EQ(warning != nullptr ? warning->rule : "none", rule);
    return warning != nullptr ? *warning : Diagnostic{};
  }

  /// At each place, the matte's alpha is about the one given, or a warning points there.
  void expect_right_or_warned(const Image& sheet, const std::vector<std::pair<Point, int>>& alphas) {
    const Cleaned cleaned = run(sheet, {.keep_matte = true});
    for (const auto& [place, alpha] : alphas) {
      const int found = cleaned.matte.at(place.x, place.y).a;
      EXPECT_TRUE(std::abs(found - alpha) <= 64 || warning_at(cleaned, place) != nullptr)
          << "alpha " << found << " at " << place.x << ", " << place.y;
    }
  }
};

Image with_watermark(Image sheet) {
  constexpr int radius = 24;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      if (std::cbrt(1.0 * x * x / (radius * radius)) + std::cbrt(1.0 * y * y / (radius * radius)) > 1) continue;
      Rgba& pixel = sheet.at(sheet.width() - 58 + x, sheet.height() - 58 + y);
      pixel = blend_over({255, 255, 255, 128}, pixel);
    }
  }
  return sheet;
}

TEST_F(Audit, RightResultsAreQuiet) {
  for (const Ground& ground : {flat(key_green), flat(key_magenta), checker(11), flat(rgb(0x8bcdee))}) {
    EXPECT_THAT(run(paint_strip(punch(), {ground})).warnings, IsEmpty());
  }
  EXPECT_THAT(run(paint_rows({knight(), wheel(), mushroom(), skeleton()}, {2, 2})).warnings, IsEmpty());
}

TEST_F(Audit, PointsAtAFrameUnlikeItsNeighbours) {
  const Image sheet = paint_strip({knight(), knight(), mushroom(), knight(), knight()}, {.pitch = 8});
  EXPECT_THAT(expect_warning(sheet, {sheet.width() / 2, 90}, "odd-frame").mend, HasSubstr(R"("boxes": [[)"));
}

TEST_F(Audit, PointsAtABodyOfAnotherSize) {
  std::vector<Placed> knights;
  for (const int pitch : {60, 60, 72, 60, 60}) {
    const Image art = area_average(knight(), {16 * pitch / 10, 22 * pitch / 10});
    knights.push_back({art, 20.0 + 150.0 * std::ssize(knights), 180.0 - art.height()});
  }
  expect_warning(paint({770, 200}, knights, {.pitch = 1}), {370, 100}, "size-pop");
}

TEST_F(Audit, PointsAtWhatRunsOffTheSheet) {
  const Image sheet =
      paint({82, 30}, {{knight(), 4, 4}, {knight(), 26, 4}, {knight(), 48, 4}, {knight(), 70, 4}}, {.pitch = 8});
  expect_warning(sheet, {sheet.width() - 2, 130}, "cut-off");
}

TEST_F(Audit, PointsAtACutThroughDrawingsThatOverlap) {
  const Image ball = haze(rgb(0xc06030), 49, 50);
  const Image sheet =
      paint({480, 140}, {{ball, 10, 20}, {ball, 130, 20}, {ball, 219, 20}, {ball, 350, 20}}, {.pitch = 1});
  expect_warning(sheet, {224, 70}, "cut-off");
  EXPECT_THAT(run(sheet, {.frames = 4}).warnings, IsEmpty());
}

TEST_F(Audit, ACloseLayoutNamesBothCountsAndEitherSettlesIt) {
  int close_calls = 0;
  for (int side = 4; side <= 14; ++side) {
    const Image sheet = paint({100, 30}, {{knight(), 4, 4},
                                          {mushroom(), 30, 10},
                                          {haze(rgb(0xe8e8f0), side / 2 - 1, side / 2), 52, 14},
                                          {wheel(), 74, 9}});
    const Cleaned cleaned = run(sheet);
    const auto warning = std::ranges::find(cleaned.warnings, "frames", &Diagnostic::field);
    if (warning == cleaned.warnings.end()) continue;
    ++close_calls;
    EXPECT_LT(cleaned.report.margin, 1);
    for (const int count : {3, 4}) {
      EXPECT_THAT(warning->mend, HasSubstr("\"frames\": " + std::to_string(count)));
      const Cleaned settled = run(sheet, {.frames = count});
      EXPECT_EQ(settled.frames.size(), count);
      EXPECT_EQ(std::ranges::count(settled.warnings, "frames", &Diagnostic::field), 0);
    }
  }
  EXPECT_TRUE(close_calls > 0 && close_calls < 8) << close_calls;
}

TEST_F(Audit, AWatermarkBesideTheArtGoesAndOneOverItWarns) {
  const auto sheet = [](double x) {
    return with_watermark(paint({60, 50}, {{knight(), 8, 22}, {knight(), x, 22}}, {.pitch = 8}));
  };
  const Cleaned beside = run(sheet(35));
  EXPECT_TRUE(shows(beside, copies(knight(), 2)));
  EXPECT_THAT(beside.warnings, IsEmpty());
  expect_warning(sheet(40), {422, 342}, "leftover-background");
}

TEST_F(Audit, ABusyTextureInTheCornerIsNoWatermark) {
  Random random(9);
  Image flowers(300, 300);
  for (int y = 0; y < 300; y += 2) {
    for (int x = 0; x < 300; x += 2)
      flowers.paste(Image(2, 2, blend_over({255, 255, 255, clamp_byte(random.integer(0, 160))}, rgb(0x603070))), x, y);
  }
  const Image sheet = paint({1200, 1200}, {{flowers, 100, 870}, {flowers, 870, 870}}, {.pitch = 1});
  const Rect inside{890, 890, 260, 260};
  EXPECT_TRUE(same_pixels(Image(run(sheet, {.keep_matte = true}).matte.crop(inside)), Image(sheet.crop(inside))));
}

TEST_F(Audit, PointsAtAnOutlineUnderAThickLine) {
  Image sheet = paint_rows(copies(wheel(), 4), {2, 2}, {.pitch = 6});
  overlay(sheet, Image(8, sheet.height(), white), 23, 0);
  expect_warning(sheet, {33, 75}, "cut-off");
}

TEST_F(Audit, APatchOfTheBackgroundsColorIsRightOrWarned) {
  Image art = bowlegged_knight();
  art.paste(Image(4, 3, white), 5, 10);
  expect_right_or_warned(paint_strip({art}, {flat(white), 8}), {{{88, 124}, 255}, {{96, 176}, 0}});
}

TEST_F(Audit, PaleArtWithABrokenOutlineIsRightOrWarned) {
  Image art = skeleton();
  art.at(2, 5) = art.at(3, 5) = white;
  expect_right_or_warned(paint_strip({art}, {flat(white), 8}), {{{92, 52}, 255}, {{92, 124}, 255}});
}

TEST_F(Audit, AGapOfOnePixelInALossyFileIsRightOrWarned) {
  Image art = knight();
  art.paste(Image(4, 6, outline), 6, 16);
  art.paste(Image(1, 4), 7, 16);
  for (const Rgba ground : {key_green, white}) {
    const Bytes file = jpeg_of(paint_strip(copies(art, 3), {flat(ground), 4}), {.quality = 75});
    expect_right_or_warned(decode_image(file).value(), {{{46, 88}, 0}});
  }
}

TEST_F(Audit, GlassInsideItsOwnRimIsRightOrWarned) {
  Image dome = haze(outline, 69, 70);
  const Image glass = haze(white, 63, 64);
  for (int y = 0; y < glass.height(); ++y) {
    for (int x = 0; x < glass.width(); ++x) {
      if (glass.at(x, y).a == 255) dome.at(x + 6, y + 6) = {190, 225, 255, 90};
    }
  }
  overlay(dome, area_average(knight(), {48, 66}), 46, 68);
  for (const Rgba key : {key_green, key_magenta}) {
    expect_right_or_warned(paint({200, 200}, {{dome, 30, 30}}, {flat(key), 1}), {{{100, 62}, 90}});
  }
}

TEST_F(Audit, SmokeOnAnUnevenCheckerIsRightOrWarned) {
  const Ground uneven = [](int x, int y, Size) {
    return (x * x / 3000 + x / 11 + y / 13) % 2 == 0 ? white : rgb(0xd0d0d0);
  };
  const Image sheet = paint(
      {260, 300}, {{haze(rgb(0x606068), 0, 70), 60, 10}, {area_average(knight(), {96, 132}), 82, 130}}, {uneven, 1});
  expect_right_or_warned(sheet, {{{130, 45}, 128}, {{130, 210}, 255}});
}

TEST_F(Audit, AGreyLatticeOnAGreyCheckerIsRightOrWarned) {
  Image art = wheel();
  for (Rgba& pixel : art.pixels()) pixel = pixel.a == 0 || pixel == outline ? pixel : rgb(0x909090);
  const Image sheet = paint_strip({art}, {checker(12, rgb(0x707070), rgb(0x989898)), 8});
  expect_right_or_warned(sheet, {{{76, 76}, 0}, {{124, 124}, 0}, {{100, 44}, 255}, {{100, 76}, 255}});
}

TEST_F(Audit, ExplainDrawsTheBoxes) {
  const Image sheet = paint_strip({knight(), knight(), mushroom(), knight(), knight()});
  Image picture;
  const auto cleaned = clean(
      sheet, {}, [&](std::string_view stage, const Image& shown) { picture = stage == "audit" ? shown : picture; });
  ASSERT_EQ(cleaned->warnings.size(), 1);
  const Rect box = cleaned->warnings[0].boxes[0];
  ASSERT_EQ(picture.size(), sheet.size());
  EXPECT_EQ(picture.at(box.x - 1, box.y + box.h / 2), rgb(0xffe14d));
}

}  // namespace
}  // namespace kiln::test
