#include "matte/network.h"

#include <algorithm>
#include <cassert>

#include "core/embedded.h"

namespace kiln {

std::span<const EmbeddedFile> matte_weights();

namespace cleaning {
namespace {

/// training/export.py describes the file.
class WeightReader {
 public:
  explicit WeightReader(std::string_view file) : rest_(file) {}

  template <class Number>
  Number next() {
    assert(rest_.size() >= sizeof(Number));
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < sizeof(Number); ++byte) {
      bits |= std::uint32_t{static_cast<std::uint8_t>(rest_[byte])} << 8 * byte;
    }
    rest_.remove_prefix(sizeof(Number));
    return static_cast<Number>(bits);
  }

  Convolution layer() {
    const int outputs = next<std::uint16_t>();
    Convolution layer{(outputs + channel_block - 1) / channel_block * channel_block};
    for (int* field : {&layer.inputs, &layer.side, &layer.stride, &layer.shift}) *field = next<std::uint16_t>();
    layer.biases.resize(layer.outputs);
    std::generate_n(layer.biases.begin(), outputs, [&] { return next<std::int32_t>(); });
    std::vector<int> scales(outputs);
    std::ranges::generate(scales, [&] { return next<std::uint16_t>(); });
    const int taps = layer.side * layer.side * layer.inputs;
    layer.weights.resize(static_cast<std::size_t>(taps) * layer.outputs);
    for (int output = 0; output < outputs; ++output) {
      for (int tap = 0; tap < taps; ++tap) {
        layer.weights[(tap / 2 * layer.outputs + output) * 2 + tap % 2] =
            static_cast<std::int16_t>(next<std::int8_t>() * scales[output]);
      }
    }
    return layer;
  }

 private:
  std::string_view rest_;
};

/// Adds `coarse`, at twice its size, to `fine`, and rectifies.
void add_enlarged(Activations& fine, const Activations& coarse) {
  const std::ptrdiff_t channels = fine.channels();
  std::vector<std::int16_t> widened(fine.size().w * channels);
  for (int y = 0; y < fine.size().h; ++y) {
    for (int x = 0; y % 2 == 0 && x < fine.size().w; ++x)
      std::copy_n(coarse.at(x / 2, y / 2), channels, &widened[x * channels]);
    std::transform(widened.begin(), widened.end(), fine.at(0, y), fine.at(0, y),
                   [](std::int16_t added, std::int16_t own) {
                     const auto sum = static_cast<std::int16_t>(added + own);
                     return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), most_activation);
                   });
  }
}

}  // namespace

Network::Network() {
  WeightReader file(matte_weights().front().content);
  std::ranges::generate(stretch_, [&] { return file.next<std::int16_t>(); });
  layers_.resize(file.next<std::uint16_t>());
  std::ranges::generate(layers_, [&] { return file.layer(); });
}

const Network& Network::trained() {
  static const Network network;
  return network;
}

Activations Network::run(const Activations& features, Kernel kernel) const {
  auto next = layers_.begin();
  const auto rectified = [&](const Activations& input) { return kernel(input, *next++, 0); };
  const auto linear = [&](const Activations& input) { return kernel(input, *next++, -most_activation); };
  std::vector<Activations> levels;
  levels.push_back(rectified(features));
  for (int side = 1; side < coarsest; side *= 2) levels.push_back(rectified(rectified(levels.back())));
  for (; levels.size() > 1; levels.pop_back())
    add_enlarged(levels[levels.size() - 2], linear(rectified(levels.back())));
  return linear(levels.front());
}

}  // namespace cleaning
}  // namespace kiln
