#include "codec/samples.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

const Palette three = {rgb(0xff8800), rgb(0x000000), rgb(0x0a141e)};

Result<Palette> parse(std::string_view text) { return parse_palette(bytes_of(text)); }

TEST(ParsePalette, ReadsTextAsPeopleSaveIt) {
  for (const std::string_view text : {
           "ff8800\n000000\n0a141e",
           "\xEF\xBB\xBF#FF8800\r\n\r\n#000\r\n  0x0A141E  \r\n",
           "; sunset\r# three colours\r#add more later\rff8800 ; orange\r000000,\r// last\r0a141e\rff8800\r",
           "GIMP Palette\nName: Sunset\nColumns: 3\n#\n255 136   0\tOrange\n  0 0 0\n10\t20\t30 Night 2\n",
           "\xEF\xBB\xBFGIMP Palette\r\n#Colors: 3\r\n#123456\r\n255 136 0\r\n\r\n0 0 0\r\n10 20 30\r\n",
           "GIMP Palette\nChannels: RGBA\n9 9 9 0 Clear\n255 136 0 255\n0 0 0 255\n10 20 30 128\n",
       }) {
    EXPECT_EQ(parse(text).value_or(Palette()), three) << text;
  }
}

TEST(ParsePalette, ReadsTheVisibleColorsOfAnImage) {
  const Image swatches = picture({"aa.b", "cbca"}, {{'a', three[0]}, {'b', three[1]}, {'c', three[2]}});
  EXPECT_EQ(parse_palette(encode_png(swatches)).value_or(Palette()), three);
}

TEST(ParsePalette, NamesTheLineThatIsNotAColor) {
  for (const std::string_view text : {"ff8800\r\n\r\nff88zz", "ff8800\n\n#ff880", "GIMP Palette\n0 0 0\n1 2 256",
                                      "GIMP Palette\n0 0 0\n1 2", "GIMP Palette\n0 0 0\n1 -2 3"}) {
    const Result<Palette> palette = parse(text);
    ASSERT_FALSE(palette) << text;
    EXPECT_EQ(palette.error().line, 3) << text;
  }
}

TEST(ParsePalette, NeedsFromOneTo256Colors) {
  EXPECT_FALSE(parse(""));
  EXPECT_FALSE(parse("GIMP Palette\n# nothing\n"));
  EXPECT_EQ(parse_palette(encode_png(made_opaque(noise(256, 1)))).value_or(Palette()).size(), 256);
  const Result<Palette> crowded = parse_palette(encode_png(made_opaque(noise(257, 1))));
  ASSERT_FALSE(crowded);
  EXPECT_THAT(crowded.error().cause, HasSubstr("256 colours"));
}

}  // namespace
}  // namespace kiln::test
