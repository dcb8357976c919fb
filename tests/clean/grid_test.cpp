#include "judge.h"
#include "support/jpeg.h"

namespace kiln::test {
namespace {

class EachPitch : public CleanTest, public testing::WithParamInterface<double> {
 protected:
  void expect_recovered(const std::vector<Image>& frames, bool crisp) {
    const Cleaned cleaned = run(paint_strip(frames, {.pitch = GetParam(), .crisp = crisp}));
    EXPECT_NEAR(cleaned.report.pitch, GetParam(), GetParam() * 0.03);
    EXPECT_TRUE(shows(cleaned, frames));
  }
};

TEST_P(EachPitch, IsFoundInABlurredStrip) { expect_recovered(copies(knight(), 2), false); }
TEST_P(EachPitch, IsFoundInOneCrispFigure) { expect_recovered({mushroom()}, true); }

INSTANTIATE_TEST_SUITE_P(PixelGrid, EachPitch, testing::Values(2.7, 3.0, 3.5, 4.0, 5.3, 8.0, 11.6, 19.2, 44.0));

using PixelGrid = CleanTest;

TEST_F(PixelGrid, FollowsUnevenCells) {
  const Image even = paint_strip({knight()}, {.pitch = 10});
  Image uneven(even.size());
  // Lines run up to 4 pixels ahead and fall back again, every 80 pixels.
  const auto warped = [](int at, int end) { return std::min(end - 1, at + std::abs(at % 80 - 40) / 10); };
  for (int y = 0; y < even.height(); ++y) {
    for (int x = 0; x < even.width(); ++x) uneven.at(x, y) = even.at(warped(x, even.width()), warped(y, even.height()));
  }
  EXPECT_TRUE(shows(run(uneven), {knight()}));
}

TEST_F(PixelGrid, PaintingWithNoGridKeepsItsSize) {
  const Cleaned cleaned = run(paint_balls(2));
  EXPECT_EQ(cleaned.report.pitch, 1);
  ASSERT_EQ(cleaned.frames.size(), 2);
  EXPECT_NEAR(content_bounds(cleaned.frames[0]).w, 100, 3);
  EXPECT_NEAR(content_bounds(cleaned.frames[0]).h, 100, 3);
}

TEST_F(PixelGrid, PaintingIsAreaAveragedToASize) {
  const Cleaned cleaned = run(paint_balls(2), {.width = 20, .height = 20});
  ASSERT_EQ(cleaned.frames.size(), 2);
  const Image& frame = cleaned.frames[0];
  ASSERT_EQ(frame.size(), (Size{20, 20}));
  EXPECT_LE(channel_distance(frame.at(10, 10), {188, 78, 82, 255}), 8);
  EXPECT_EQ(frame.at(10, 10).a, 255);
  EXPECT_EQ(frame.at(0, 0).a, 0);
}

TEST_F(PixelGrid, OneSmallJpegComesBackAtItsTrueSize) {
  for (const Rgba ground : {key_green, white}) {
    for (const double pitch : {3, 4, 7}) {
      const Bytes file = jpeg_of(paint_strip({knight()}, {flat(ground), pitch, true}), {.quality = 75});
      EXPECT_EQ(run(decode_image(file).value()).frames[0].size(), knight().size()) << to_hex(ground) << " at " << pitch;
    }
  }
}

TEST_F(PixelGrid, IsNotSnappedToWhereThatWouldBreakTheOutline) {
  constexpr int pitch = 6;
  // Blocks on a grid, inside a smooth outline that is thinner than one of them.
  Image art = haze(outline, 119, 120);
  const Image inside = haze(white, 116, 117);
  for (int y = 0; y < inside.height(); ++y) {
    for (int x = 0; x < inside.width(); ++x) {
      const bool darker = (x / pitch * 7 + y / pitch * y / pitch * 3) % 23 == 0;
      if (inside.at(x, y).a == 255) art.at(x + 3, y + 3) = rgb(darker ? 0x6080d0 : 0x90b8ff);
    }
  }
  const Image frame = run(paint({300, 300}, {{art, 30, 30}}, {.pitch = 1})).frames[0];
  int bare = 0;
  for (int y = 0; y < frame.height(); ++y) {
    const Rgba* first =
        std::find_if(frame.row(y), frame.row(y) + frame.width(), [](Rgba pixel) { return pixel.a == 255; });
    bare += first != frame.row(y) + frame.width() && luma(*first) > 100 ? 1 : 0;
  }
  EXPECT_EQ(bare, 0);
}

}  // namespace
}  // namespace kiln::test
