#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "matte/distance_row.h"
#include "matte/network.h"
#include "pinned_sheet.h"
#include "spritekiln/clean.h"
#include "spritekiln/random.h"
#include "support/files.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

using cleaning::Activations;

template <class Check>
void on_each_target(Check check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

Activations random_activations(Size size, int channels, int reach) {
  Random random(9);
  Activations values(size, channels);
  for (int y = 0; y < size.h; ++y) {
    std::generate_n(values.at(0, y), size.w * channels, [&] { return random.integer(-reach, reach); });
  }
  return values;
}

TEST(Convolve, AgreesWithThePlainLoopAtAnyWidth) {
  Random random(4);
  for (const auto& [side, stride] : {std::pair{1, 1}, {3, 1}, {3, 2}}) {
    cleaning::Convolution layer{32, 6, side, stride, 7};
    layer.biases.resize(layer.outputs);
    layer.weights.resize(static_cast<std::size_t>(side) * side * layer.inputs * layer.outputs);
    std::ranges::generate(layer.biases, [&] { return random.integer(-99'999, 99'999); });
    std::ranges::generate(layer.weights, [&] { return random.integer(-60, 60); });
    for (const int width : {2, 6, 8, 18, 34}) {
      const Activations input = random_activations({width, 4}, layer.inputs, cleaning::most_activation);
      for (const int least : {0, -cleaning::most_activation}) {
        const Activations plain = cleaning::convolve_plain(input, layer, least);
        on_each_target([&] { EXPECT_TRUE(cleaning::convolve(input, layer, least) == plain) << side << ", " << width; });
      }
    }
  }
}

TEST(Network, GivesTheSameThroughThePlainLoop) {
  const cleaning::Network& network = cleaning::Network::trained();
  const Activations features = random_activations({32, 32}, cleaning::Network::inputs, 256);
  const Activations plain = network.run(features, cleaning::convolve_plain);
  EXPECT_FALSE(plain == Activations(plain.size(), plain.channels()));
  on_each_target([&] { EXPECT_TRUE(network.run(features) == plain); });
}

TEST(Network, WeighsUnderAMegabyte) {
  EXPECT_LT(std::filesystem::file_size(source_dir() / "src/matte/weights/network.bin"), 1'000'000);
}

// The scalar target runs the plain loop.
TEST(Matte, HasThePinnedHashOnEveryTarget) {
  const Bytes pinned = read_bytes(source_dir() / "tests/matte/pinned_hash.txt");
  on_each_target([&] {
    const Cleaned cleaned = clean(pinned_sheet(), {.pitch = 1}).value();
    EXPECT_EQ(cleaned.frames.size(), 2);
    EXPECT_EQ(hash_of(cleaned.frames) + '\n', std::string(pinned.begin(), pinned.end()));
  });
}

TEST(DistanceRow, AgreesWithThePlainLoop) {
  for (const int count : {1, 3, 4, 15, 16, 17, 63, 64, 65, 5'000}) {
    const Image pixels = noise(count, 1, 1);
    const Image dark = noise(count, 1, 2);
    for (const Image& light : {noise(count, 1, 3), dark, Image(count, 1, rgb(0xffffff))}) {
      // One more than is written, to catch an overrun.
      Bytes fast(count + 1, 77);
      Bytes plain = fast;
      cleaning::distance_row(pixels.row(0), dark.row(0), light.row(0), count, fast.data());
      cleaning::distance_row_plain(pixels.row(0), dark.row(0), light.row(0), count, plain.data());
      ASSERT_EQ(fast, plain) << count;
    }
  }
}

}  // namespace
}  // namespace kiln::test
