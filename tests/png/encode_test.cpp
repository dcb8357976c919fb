#include <gtest/gtest.h>
#include <png.h>

#include "png/scanlines.h"
#include "spritekiln/codec.h"
#include "support/noise.h"
#include "support/pictures.h"

namespace kiln {
namespace {

using png::ColorType;

Image read_with_libpng(const Bytes& file) {
  png_image png{.version = PNG_IMAGE_VERSION};
  EXPECT_TRUE(png_image_begin_read_from_memory(&png, file.data(), file.size())) << png.message;
  png.format = PNG_FORMAT_RGBA;
  Image image(static_cast<int>(png.width), static_cast<int>(png.height));
  EXPECT_TRUE(png_image_finish_read(&png, nullptr, image.row(0), 0, nullptr)) << png.message;
  EXPECT_EQ(png.warning_or_error, 0) << png.message;
  return image;
}

void expect_round_trip(const Image& image, ColorType type) {
  constexpr std::size_t color_type_offset = 25;
  const Bytes file = encode_png(image);
  EXPECT_EQ(read_with_libpng(file), image);
  EXPECT_EQ(file[color_type_offset], static_cast<int>(type));
}

Image with_colors(int count) {
  const Image colors = test::noise(count, 1);
  Image image(37, 29);
  for (int index = 0; index < std::ssize(image.pixels()); ++index) {
    image.pixels()[index] = colors.at(index / 2 % count, 0);
  }
  return image;
}

TEST(EncodePng, IsIndexedUpTo256Colors) {
  for (const int count : {1, 2, 255, 256}) expect_round_trip(with_colors(count), ColorType::indexed);
  expect_round_trip(with_colors(257), ColorType::rgba);
}

TEST(EncodePng, StoresAlphaOnlyWhenAPixelNeedsIt) {
  expect_round_trip(test::made_opaque(with_colors(9)), ColorType::indexed);
  Image image = test::made_opaque(test::noise(30, 300));
  expect_round_trip(image, ColorType::rgb);
  image.at(29, 299).a = 254;
  expect_round_trip(image, ColorType::rgba);
}

TEST(EncodePng, KeepsColorUnderTransparentPixels) {
  expect_round_trip(test::picture({"ab"}, {{'a', {9, 8, 7, 0}}, {'b', {1, 2, 3, 0}}}), ColorType::indexed);
}

TEST(EncodePng, WritesThinImagesAndCroppedViews) {
  expect_round_trip(test::noise(1, 1), ColorType::indexed);
  expect_round_trip(test::noise(1, 700), ColorType::rgba);
  expect_round_trip(test::noise(700, 1), ColorType::rgba);
  const Image image = test::noise(50, 50);
  for (const Rect area : {Rect{3, 4, 5, 6}, Rect{7, 2, 40, 41}}) {
    EXPECT_EQ(read_with_libpng(encode_png(image.crop(area))), Image(image.crop(area)));
  }
}

TEST(EncodePng, CompressesGradientsAndRepeatedArt) {
  Image gradient(256, 256);
  Image tiles(256, 256);
  const Image tile = test::noise(32, 32);
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      gradient.at(x, y) = rgb(x << 16 | y << 8 | (x + y) / 2);
      tiles.at(x, y) = tile.at(x % 32, y % 32);
    }
  }
  for (const Image& image : {gradient, tiles}) {
    const Bytes file = encode_png(image);
    EXPECT_LT(file.size(), image.pixels().size_bytes() / 25);
    EXPECT_EQ(read_with_libpng(file), image);
  }
}

/// The specification's predictors, written plainly.
int predict(png::Filter filter, int left, int above, int corner) {
  if (filter == png::Filter::none) return 0;
  if (filter == png::Filter::sub) return left;
  if (filter == png::Filter::up) return above;
  int best = left;
  for (const int candidate : {above, corner}) {
    if (std::abs(left + above - corner - candidate) < std::abs(left + above - corner - best)) best = candidate;
  }
  return best;
}

TEST(Scanlines, EachFilterMatchesAPlainLoop) {
  const Image image = test::noise(67, 40);
  const auto sample = [&](int x, int y, int channel) {
    return x < 0 || y < 0 ? 0 : std::bit_cast<std::array<std::uint8_t, 4>>(image.at(x, y))[channel];
  };
  for (const auto filter : {png::Filter::none, png::Filter::sub, png::Filter::up, png::Filter::paeth}) {
    for (const int channels : {3, 4}) {
      Bytes expected;
      for (int y = 0; y < image.height(); ++y) {
        expected.push_back(static_cast<std::uint8_t>(filter));
        for (int index = 0; index < image.width() * channels; ++index) {
          const int x = index / channels;
          const int c = index % channels;
          expected.push_back(sample(x, y, c) -
                             predict(filter, sample(x - 1, y, c), sample(x, y - 1, c), sample(x - 1, y - 1, c)));
        }
      }
      EXPECT_EQ(png::direct_scanlines(image, channels == 3 ? ColorType::rgb : ColorType::rgba, filter).data, expected);
    }
  }
}

}  // namespace
}  // namespace kiln
