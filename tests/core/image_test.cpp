#include "spritekiln/image.h"

#include <gmock/gmock.h>

#include "core/size_limits.h"
#include "support/pictures.h"

namespace kiln {
namespace {

const std::map<char, Rgba> ink = {{'#', rgb(0x102030)}, {'?', {9, 9, 9, 0}}};

TEST(Image, ContentIgnoresColourUnderAlphaZero) {
  EXPECT_EQ(content_bounds(test::picture({"?...", "..#.", ".#.?"}, ink)), (Rect{1, 1, 2, 2}));
  EXPECT_EQ(content_bounds(Image(3, 3)), Rect{});
}

TEST(Image, PasteDropsWhatFallsOutside) {
  Image image(3, 2);
  image.paste(test::picture({"##", "#."}, ink), -1, 1);
  EXPECT_EQ(image, test::picture({"...", "#.."}, ink));
}

TEST(Image, HashTellsShapesApart) { EXPECT_NE(pixel_hash(Image(2, 3)), pixel_hash(Image(3, 2))); }

TEST(Color, ReadsTheUsualSpellings) {
  EXPECT_EQ(parse_color("#3F6fe0"), rgb(0x3f6fe0));
  EXPECT_EQ(parse_color("f0a"), rgb(0xff00aa));
  EXPECT_EQ(to_hex(*parse_color("#01020380")), "#01020380");
  for (const char* bad : {"", "#", "#12345", "red", "#12345g", "-12345"}) EXPECT_FALSE(parse_color(bad)) << bad;
}

TEST(Limits, NameThemselves) {
  EXPECT_TRUE(limits::check_image(10'000, 10'000));
  EXPECT_THAT(limits::check_image(65'536, 1).error().message(), testing::HasSubstr("65,535"));
  EXPECT_THAT(limits::check_image(1'000, 1'000, 101).error().message(), testing::HasSubstr("100 megapixels"));
}

}  // namespace
}  // namespace kiln
