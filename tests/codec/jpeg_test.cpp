#include "codec/samples.h"

// After the standard headers, because it uses FILE without declaring it.
#include <jpeglib.h>

namespace kiln::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

struct Recipe {
  J_COLOR_SPACE stored = JCS_YCbCr;
  bool progressive = false;
  bool adobe = true;
  std::string exif;
};

/// For CMYK and YCCK, a pixel's four samples are the stored inks.
Bytes jpeg_of(Image image, const Recipe& recipe = {}) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* buffer = nullptr;
  unsigned long length = 0;
  jpeg_mem_dest(&jpeg, &buffer, &length);
  jpeg.image_width = image.width();
  jpeg.image_height = image.height();
  jpeg.input_components = 4;
  jpeg.in_color_space = recipe.stored == JCS_CMYK || recipe.stored == JCS_YCCK ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_set_defaults(&jpeg);
  jpeg_set_colorspace(&jpeg, recipe.stored);
  jpeg_set_quality(&jpeg, 98, TRUE);
  if (!recipe.adobe) jpeg.write_Adobe_marker = FALSE;
  if (recipe.progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  if (!recipe.exif.empty()) jpeg_write_marker(&jpeg, JPEG_APP0 + 1, bytes_of(recipe.exif).data(), recipe.exif.size());
  for (int y = 0; y < image.height(); ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(image.row(y));
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  Bytes file(buffer, buffer + length);
  std::free(buffer);
  return file;
}

std::string exif_with(int orientation, bool little_endian) {
  const std::string value(1, static_cast<char>(orientation));
  return little_endian ? "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + value + "\0\0\0"s
                       : "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + value + "\0\0"s;
}

TEST(DecodeJpeg, ReadsBaselineAndProgressiveAlike) {
  const Image image = gradient(61, 45);
  const Image baseline = decoded(jpeg_of(image));
  EXPECT_LT(mean_difference(baseline, image), 1.5);
  EXPECT_EQ(decoded(jpeg_of(image, {.progressive = true})), baseline);
}

TEST(DecodeJpeg, ReadsGreyscale) {
  const Image grey(9, 7, rgb(0x505050));
  EXPECT_EQ(decoded(jpeg_of(grey, {.stored = JCS_GRAYSCALE})), grey);
}

TEST(DecodeJpeg, TurnsInksIntoLight) {
  const Image orange(16, 16, rgb(0xcc6600));
  const Image inverted(16, 16, Rgba{255, 128, 0, 204});
  const Image plain(16, 16, Rgba{0, 127, 255, 51});
  EXPECT_EQ(decoded(jpeg_of(inverted, {.stored = JCS_CMYK})), orange);
  EXPECT_EQ(decoded(jpeg_of(plain, {.stored = JCS_CMYK, .adobe = false})), orange);
  EXPECT_LT(mean_difference(decoded(jpeg_of(inverted, {.stored = JCS_YCCK})), orange), 1);
}

TEST(DecodeJpeg, FollowsAllEightOrientations) {
  const Image source = gradient(21, 13);
  const Image stored = decoded(jpeg_of(source));
  // EXIF says on which side of the upright picture the first stored row lies, and the first stored column.
  const std::vector<std::string_view> sides = {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
  for (int value = 1; value <= 8; ++value) {
    Image expected = value <= 4 ? Image(21, 13) : Image(13, 21);
    for (int row = 0; row < 13; ++row) {
      for (int column = 0; column < 21; ++column) {
        Point place;
        for (const auto& [side, distance] : {std::pair(sides[value - 1][0], row), {sides[value - 1][1], column}}) {
          if (side == 'T') place.y = distance;
          if (side == 'B') place.y = expected.height() - 1 - distance;
          if (side == 'L') place.x = distance;
          if (side == 'R') place.x = expected.width() - 1 - distance;
        }
        expected.at(place.x, place.y) = stored.at(column, row);
      }
    }
    for (const bool little_endian : {false, true}) {
      EXPECT_EQ(decoded(jpeg_of(source, {.exif = exif_with(value, little_endian)})), expected) << value;
    }
  }
}

TEST(DecodeJpeg, IgnoresBrokenExif) {
  const Image source = gradient(16, 8);
  for (const std::string& exif : {exif_with(0, true), exif_with(9, false), exif_with(6, true).substr(0, 21),
                                  "Exif\0\0MM\0*\xFF\xFF\xFF\xFF"s, "Exif"s}) {
    EXPECT_EQ(decoded(jpeg_of(source, {.exif = exif})), decoded(jpeg_of(source)));
  }
}

TEST(DecodeJpeg, RefusesEveryTruncation) {
  expect_every_cut_refused(jpeg_of(noise(16, 16)));
  expect_every_cut_refused(jpeg_of(noise(16, 16), {.progressive = true}));
}

TEST(DecodeJpeg, RefusesAHoleButNotBytesAfterTheEnd) {
  Bytes file = jpeg_of(noise(64, 64));
  file.resize(file.size() + 100);
  EXPECT_EQ(refusal_of(file), "accepted");
  file.erase(file.begin() + 2000, file.begin() + 3000);
  EXPECT_THAT(refusal_of(file), HasSubstr("damaged"));
}

TEST(DecodeJpeg, NamesTheLimit) {
  Bytes file = jpeg_of(gradient(8, 8));
  const Bytes frame_header = {0xFF, 0xC0};
  std::fill_n(std::ranges::search(file, frame_header).begin() + 5, 4, 0xFF);
  EXPECT_THAT(refusal_of(file), HasSubstr("100 megapixels"));
}

TEST(DecodeJpeg, CorpusFilesMatchTheirTwins) {
  SKIP_WITHOUT_CORPUS();
  const auto difference = [](const std::string& a, const std::string& b) {
    return mean_difference(decoded(format_sample("jpeg/" + a)), decoded(format_sample("jpeg/" + b)));
  };
  EXPECT_LT(difference("exif-orientation-3.jpg", "upright-reference.jpg"), 5);
  EXPECT_LT(difference("exif-orientation-6.jpg", "upright-reference.jpg"), 5);
  EXPECT_LT(difference("cmyk.jpg", "cmyk-rgb-twin.jpg"), 15);  // The twin went through a colour profile.
}

}  // namespace
}  // namespace kiln::test
