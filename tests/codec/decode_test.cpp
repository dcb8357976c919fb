#include <webp/encode.h>

#include "codec/plain_png.h"
#include "codec/samples.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

Bytes webp_of(const Image& image, bool lossless) {
  const auto* samples = reinterpret_cast<const std::uint8_t*>(image.row(0));
  const auto [w, h] = image.size();
  std::uint8_t* buffer = nullptr;
  const std::size_t length = lossless ? WebPEncodeLosslessRGBA(samples, w, h, 4 * w, &buffer)
                                      : WebPEncodeRGBA(samples, w, h, 4 * w, 95, &buffer);
  Bytes file(buffer, buffer + length);
  WebPFree(buffer);
  return file;
}

TEST(DecodeWebp, ReadsLosslessAndLossyWithStraightAlpha) {
  Image image = gradient(61, 45);
  for (int x = 0; x < 61; ++x) image.at(x, 5).a = 1 + 4 * x;
  EXPECT_EQ(decoded(webp_of(image, true)), image);
  const Image lossy = decoded(webp_of(image, false));
  EXPECT_LT(mean_difference(lossy, image), 2);
  EXPECT_EQ(lossy.at(10, 5).a, 41);
}

TEST(DecodeWebp, RefusesEveryTruncation) {
  for (const bool lossless : {false, true}) expect_every_cut_refused(webp_of(noise(9, 9), lossless));
}

TEST(DecodeWebp, NamesTheLimit) {
  Bytes file = webp_of(gradient(8, 8), true);
  std::fill_n(file.begin() + 21, 3, 0xFF);  // Each side has 14 bits.
  file[24] |= 0x0F;
  EXPECT_THAT(refusal_of(file), HasSubstr("100 megapixels"));
}

TEST(DecodeImage, NamesWhatItWasGivenInstead) {
  const std::map<std::string_view, std::string_view> names = {
      {"", "empty"},
      {"GIF89a", "GIF is truncated"},
      {"BM6 and so on", "a BMP"},
      {"8BPS", "Photoshop"},
      {"    ftypavif", "AVIF"},
      {"\xEF\xBB\xBF\r\n<!DOCTYPE HTML><title>404</title>", "HTML page"},
      {"<?xml version='1.0'?><svg>", "SVG"},
      {"version https://git-lfs.github.com/spec/v1", "Git LFS"},
      {"x", "not a PNG, JPEG, WebP"},
  };
  for (const auto& [content, name] : names) EXPECT_THAT(refusal_of(bytes_of(content)), HasSubstr(std::string(name)));
}

TEST(DecodeImage, CorpusFilesGiveWhatPillowGives) {
  SKIP_WITHOUT_CORPUS();
  // `pixel_hash` of ImageOps.exif_transpose(Image.open(name)).convert("RGBA").
  const std::map<std::string, std::uint64_t> hashes = {
      {"jpeg/baseline.jpg", 0x048140742f5c6a29},
      {"jpeg/cmyk-rgb-twin.jpg", 0x6e49f8b7cceb0503},
      {"jpeg/cmyk.jpg", 0xebe6463bdbeb92cb},
      {"jpeg/exif-orientation-3.jpg", 0xd07ad9dc2ff218a0},
      {"jpeg/exif-orientation-6.jpg", 0x9eb5306c41a4e609},
      {"jpeg/greyscale.jpg", 0xe07a14b58c59fe0f},
      {"jpeg/progressive.jpg", 0x49badb16ea7d2a72},
      {"jpeg/upright-reference.jpg", 0x286f14942bc1e4c0},
      {"webp/alpha.webp", 0x42a121a56fe309cb},
      {"webp/lossless.webp", 0x89d734604491dc43},
      {"webp/lossy.webp", 0x3837d6e13b7cecc2},
      {"webp/small-frame.webp", 0x635a0bafd0cb128a},
  };
  for (const auto& [name, hash] : hashes) EXPECT_EQ(pixel_hash(decoded(format_sample(name))), hash) << name;
  EXPECT_EQ(decoded(format_sample("webp/lossless.webp")),
            read_png_plainly(format_sample("webp/lossless-reference.png")));
}

}  // namespace
}  // namespace kiln::test
