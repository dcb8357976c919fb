#include <gtest/gtest.h>

#include <cmath>

#include "core/maths.h"
#include "spritekiln/random.h"

namespace kiln {
namespace {

TEST(Random, MatchesMulberry32) {
  Random zero(0U);
  EXPECT_EQ(zero.next_bits(), 1144304738U);
  EXPECT_EQ(zero.next_bits(), 1416247U);
  EXPECT_EQ(Random(0xFFFFFFFFU).next_bits(), 3850105811U);
  EXPECT_EQ(Random("unit|skitter-1").next(), 0.5630422718822956);
}

TEST(Random, HashesUtf16CodeUnits) {
  EXPECT_EQ(hash_text(""), 0x811c9dc5U);
  EXPECT_EQ(hash_text("foobar"), 0xbf9cf968U);
  EXPECT_EQ(hash_text("é"), 0x6c0b6c44U);
  EXPECT_EQ(hash_text("野牛"), 0xc4a694beU);
  EXPECT_EQ(hash_text("😀"), 0xcb31c4b8U);
  EXPECT_EQ(hash_text("a\xff"), hash_text("a\uFFFD"));
}

TEST(Maths, AgreesWithTheCLibrary) {
  Random random(1U);
  for (int trial = 0; trial < 20'000; ++trial) {
    const double x = random.real(-30, 30);
    const double y = random.real(-30, 30);
    ASSERT_NEAR(maths::sin(x), std::sin(x), 1e-13);
    ASSERT_NEAR(maths::cos(x), std::cos(x), 1e-13);
    ASSERT_NEAR(maths::atan2(y, x), std::atan2(y, x), 1e-14);
    ASSERT_NEAR(maths::exp(x) / std::exp(x), 1, 1e-14);
    ASSERT_NEAR(maths::log(std::abs(x)), std::log(std::abs(x)), 1e-14);
    ASSERT_NEAR(maths::pow(std::abs(x), y) / std::pow(std::abs(x), y), 1, 1e-13);
  }
}

TEST(Maths, IsExactWhereAPixelDependsOnIt) {
  EXPECT_EQ(maths::sin_degrees(180), 0);
  EXPECT_EQ(maths::sin_degrees(-90), -1);
  EXPECT_EQ(maths::cos_degrees(270), 0);
  EXPECT_EQ(maths::cos_degrees(60), 0.5);
  EXPECT_EQ(maths::sin(maths::pi), 0);
  EXPECT_EQ(maths::pow(-3, 5), -243);
  EXPECT_EQ(maths::pow(2, -3), 0.125);
  EXPECT_EQ(maths::round_to_int(-1.5), -1);
  EXPECT_EQ(maths::round_to_int(-1.6), -2);
  EXPECT_EQ(maths::floor_div(-1, 4), -1);
}

}  // namespace
}  // namespace kiln
