#include "support/jpeg.h"
#include "codec/exif_samples.h"
#include "codec/samples.h"

namespace kiln::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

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
  for (int value = 1; value <= 8; ++value) {
    const Image expected = upright(stored, value);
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

Bytes with_bytes_before_the_end(Bytes file, const Bytes& bytes) {
  file.insert(file.end() - 2, bytes.begin(), bytes.end());
  return file;
}

TEST(DecodeJpeg, ReadsPaddingBeforeTheEndMarkerQuietly) {
  for (const bool progressive : {false, true}) {
    const Bytes file = jpeg_of(noise(40, 24), {.progressive = progressive});
    for (const std::uint8_t byte : {0x00, 0x20, 0xFF}) {
      for (const int count : {1, 2, 7, 9, 17, 4'096}) {
        EXPECT_EQ(decode_clip(with_bytes_before_the_end(file, Bytes(count, byte))), decode_clip(file)) << count;
      }
    }
  }
}

TEST(DecodeJpeg, ReadsPaddingBetweenScans) {
  const Bytes whole = jpeg_of(noise(40, 24), {.progressive = true});
  Bytes file = whole;
  const Bytes huffman_table = {0xFF, 0xC4};
  file.insert(std::ranges::find_end(file, huffman_table).begin(), 30, 0);
  EXPECT_EQ(decode_clip(file), decode_clip(whole));
}

TEST(DecodeJpeg, WarnsOfStrayBytesThatMayBeLeftOverFromDamage) {
  const Bytes file = jpeg_of(noise(40, 24));
  const Result<Clip> clip =
      decode_clip(with_bytes_before_the_end(file, bytes_of("a camera's own notes, at some length")));
  ASSERT_OK(clip);
  EXPECT_EQ(clip->frames.at(0), decoded(file));
  EXPECT_THAT(clip->warnings, testing::ElementsAre(testing::Field(&Diagnostic::cause, HasSubstr("stray bytes"))));
}

TEST(DecodeJpeg, RefusesPaddingThatStandsInForLostData) {
  Bytes file = jpeg_of(noise(40, 24));
  file.erase(file.end() - 400, file.end() - 2);
  for (const int count : {0, 20, 400, 50'000}) {
    EXPECT_NE(refusal_of(with_bytes_before_the_end(file, Bytes(count, 0))), "accepted") << count;
  }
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
