#include "cast/cast.h"

#include <deque>
#include <numeric>

#include "judge.h"
#include "sizing/sizing.h"

namespace kiln::test {
namespace {

using cleaning::CastOptions;
using cleaning::Take;

Image with_raised_sword() {
  Image art = boxed(knight(), {18, 34}, 0, 12);
  art.paste(Image(3, 23, outline), 14, 0);
  art.paste(Image(1, 21, white), 15, 1);
  return art;
}

Image lying() {
  const Image standing = knight();
  Image art(standing.height(), standing.width());
  for (int y = 0; y < art.height(); ++y) {
    for (int x = 0; x < art.width(); ++x) art.at(x, y) = standing.at(y, x);
  }
  return art;
}

class Cast : public testing::Test {
 protected:
  /// A take of the whole sheet, kept as a painting, so that only its drawings can tell its scale.
  Take take(const Image& sheet, const CleanOptions& options = {.pitch = 1}) {
    const cleaning::Reading& reading = sheets_.emplace_back(cleaning::read_sheet(sheet, options, {}).value());
    std::vector<int> all(reading.figures.size());
    std::iota(all.begin(), all.end(), 0);
    return cleaning::take_of(reading, all);
  }

  static cleaning::Cast cast(std::vector<Take> takes, const CastOptions& options) {
    return cleaning::cast_character(std::move(takes), options).value();
  }

 private:
  std::deque<cleaning::Reading> sheets_;
};

TEST_F(Cast, SheetsOfTwoSizesStandAlike) {
  const auto made =
      cast({take(paint_strip(copies(knight(), 2))), take(paint_strip(punch(), {.pitch = 8.3}))}, {.height = 44});
  const Rect idle = content_bounds(made.takes[0][0]);
  EXPECT_EQ(idle.h, 44);
  EXPECT_EQ(idle.bottom(), made.feet.y);
  EXPECT_NEAR(idle.x + idle.w / 2.0, made.feet.x, 1);
  for (const Image& frame : made.takes[1]) {
    EXPECT_EQ(content_bounds(frame).y, idle.y);
    EXPECT_EQ(content_bounds(frame).bottom(), idle.bottom());
    EXPECT_NEAR(content_bounds(frame).x, idle.x, 1);
  }
}

TEST_F(Cast, ARaisedSwordDoesNotShrinkTheBody) {
  const Take raised = take(paint_strip(copies(with_raised_sword(), 2), {.pitch = 5}));
  EXPECT_NEAR(content_bounds(cast({take(paint_strip({knight()})), raised}, {.height = 44}).takes[1][0]).h, 68, 2);
  EXPECT_NEAR(content_bounds(cast({raised}, {.height = 44}).takes[0][0]).h, 68, 3);
}

TEST_F(Cast, AFallDoesNotEnlargeIt) {
  const auto made =
      cast({take(paint_strip({knight()})), take(paint_strip({lying(), lying()}, {.pitch = 9}))}, {.height = 44});
  const Rect fallen = content_bounds(made.takes[1][1]);
  EXPECT_NEAR(fallen.w, 44, 2);
  EXPECT_EQ(fallen.bottom(), made.feet.y);
}

TEST_F(Cast, FinishedSheetsKeepTheirPixelsAndPlaces) {
  const Image resting = boxed(knight(), {32, 32}, 8, 6);
  const Image hopping = boxed(knight(), {32, 32}, 9, 3);
  const auto made = cast({take(resting, {}), take(hopping, {})}, {});
  EXPECT_TRUE(same_pixels(trimmed(made.takes[1][0]), knight()));
  EXPECT_EQ(content_bounds(made.takes[1][0]), content_bounds(made.takes[0][0]).moved(1, -3));
}

TEST_F(Cast, AnyHeightKeepsThePaletteAndAnUnbrokenOutline) {
  const Image art = boxed(knight(), {24, 24}, 4, 1);
  for (const int height : {11, 16, 19, 27, 40}) {
    const Image frame = cast({take(art, {})}, {.height = height}).takes[0][0];
    EXPECT_EQ(content_bounds(frame).h, height);
    EXPECT_NEAR(content_bounds(frame).w, 16.0 * height / 22, 1);
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        ASSERT_NE(std::ranges::find(art.pixels(), frame.at(x, y)), art.pixels().end()) << height;
        ASSERT_TRUE(!cleaning::on_rim(frame, x, y) || frame.at(x, y) == outline) << height << ": " << x << ',' << y;
      }
    }
  }
}

TEST_F(Cast, AnOutlineIsAddedWithinTheHeight) {
  const Image frame = cast({take(paint_balls(1))}, {.height = 24, .hints = {.outline = outline}}).takes[0][0];
  EXPECT_EQ(content_bounds(frame).h, 24);
  EXPECT_EQ(cleaning::outline_of(frame), outline);
}

TEST_F(Cast, ThingsOfOneSheetKeepTheirRelativeSizes) {
  const std::vector<std::vector<Take>> things = {{take(paint_strip({knight()}))}, {take(paint_strip({lying()}))}};
  const std::optional<double> scale = cleaning::shared_scale(things, {.height = 44});
  EXPECT_EQ(content_bounds(cast(things[0], {.scale = scale}).takes[0][0]).h, 44);
  EXPECT_NEAR(content_bounds(cast(things[1], {.scale = scale}).takes[0][0]).h, 32, 1);
}

TEST_F(Cast, FitKeepsTheAspect) {
  const Size size = cast({take(paint_strip({knight()}))}, {.fit = Size{24, 100}}).takes[0][0].size();
  EXPECT_EQ(size.w, 24);
  EXPECT_NEAR(size.h, 33, 1);
}

TEST_F(Cast, ABodyTooLargeForItsFrameIsRefused) {
  const auto made = cleaning::cast_character({take(paint_strip({knight()}))}, {.height = 44, .hints = {.height = 32}});
  ASSERT_FALSE(made);
  EXPECT_NE(made.error().cause.find("does not fit"), std::string::npos);
}

}  // namespace
}  // namespace kiln::test
