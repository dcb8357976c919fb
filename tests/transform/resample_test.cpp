#include "transform/resample.h"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>

#include "spritekiln/random.h"
#include "support/pictures.h"
#include "transform/weighted_row.h"

namespace kiln {
namespace {

Image noise(Size size, Random& random) {
  Image image(size);
  for (Rgba& pixel : image.pixels()) {
    pixel = std::bit_cast<Rgba>(random.next_bits());
    if (random.integer(0, 3) == 0) pixel.a = 0;
  }
  return image;
}

/// Enlarges to a common multiple of both sizes, and averages whole blocks.
Image block_average(const Image& source, Size size) {
  Image result(size);
  for (int at = 0; at < size.area(); ++at) {
    std::array<double, 4> sums{};
    for (int part = 0; part < source.size().area(); ++part) {
      const Rgba pixel = source.at((at % size.w * source.width() + part % source.width()) / size.w,
                                   (at / size.w * source.height() + part / source.width()) / size.h);
      sums = {sums[0] + pixel.r * pixel.a, sums[1] + pixel.g * pixel.a, sums[2] + pixel.b * pixel.a, sums[3] + pixel.a};
    }
    const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    const std::uint8_t alpha = byte(sums[3] / source.size().area());
    if (alpha > 0)
      result.pixels()[at] = {byte(sums[0] / sums[3]), byte(sums[1] / sums[3]), byte(sums[2] / sums[3]), alpha};
  }
  return result;
}

TEST(AreaAverage, IsExactAtAnyRatioUpOrDown) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Image source = noise({random.integer(1, 23), random.integer(1, 17)}, random);
    const Size size{random.integer(1, 19), random.integer(1, 19)};
    ASSERT_EQ(area_average(source, size), block_average(source, size));
  }
}

TEST(AreaAverage, IgnoresColorUnderClearPixels) {
  const Image source = test::picture({"rg"}, {{'r', rgb(0xff0000)}, {'g', {0, 255, 0, 0}}});
  EXPECT_EQ(area_average(source, {1, 1}).at(0, 0), (Rgba{255, 0, 0, 128}));
}

TEST(AreaAverage, ReadsACrop) {
  Random random(2);
  const Image source = noise({20, 20}, random);
  const ImageView crop = source.crop({3, 4, 11, 9});
  EXPECT_EQ(area_average(crop, {4, 5}), block_average(Image(crop), {4, 5}));
}

TEST(AreaAverage, HoldsTheTallestImageWithoutOverflow) {
  EXPECT_EQ(area_average(Image(5, 65'535, rgb(0xffffff)), {1, 1}), Image(1, 1, rgb(0xffffff)));
}

TEST(WeightedRow, MatchesThePlainLoop) {
  Random random(3);
  for (int count = 1; count < 70; ++count) {
    const Image row = noise({count, 1}, random);
    const std::uint32_t weight = random.integer(1, 65'535);
    std::vector<std::uint32_t> fast(4 * row.pixels().size(), 7);
    std::vector<std::uint32_t> plain = fast;
    add_weighted_row(row.row(0), count, weight, fast.data());
    add_weighted_row_plain(row.row(0), count, weight, plain.data());
    ASSERT_EQ(fast, plain);
  }
}

}  // namespace
}  // namespace kiln
