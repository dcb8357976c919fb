#include "matte/convolve.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "matte/convolve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kiln::cleaning::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
// One lane cannot hold a pair.
Activations convolve_lanes(const Activations& input, const Convolution& layer, int least) {
  return convolve_plain(input, layer, least);
}
#else
using Sums = hn::CappedTag<std::int32_t, channel_block>;
using Pairs = hn::Repartition<std::int16_t, Sums>;

/// Adds one pixel's pair of inputs, times each output's pair of weights.
HWY_INLINE void accumulate(hn::Vec<Sums>& sums, const std::int16_t* inputs, hn::Vec<Pairs> weights) {
  std::int32_t both = 0;
  std::memcpy(&both, inputs, sizeof both);
  hn::Vec<Sums> rest = hn::Zero(Sums());
  const auto pair = hn::BitCast(Pairs(), hn::Set(Sums(), both));
  const auto products = hn::ReorderWidenMulAccumulate(Sums(), pair, weights, hn::Zero(Sums()), rest);
  sums = hn::Add(sums, hn::RearrangeToOddPlusEven(products, rest));
}

/// A block has eight sums. Narrow vectors spend them on more outputs of fewer pixels, which takes fewer loads.
constexpr int block_vectors = channel_block / static_cast<int>(hn::MaxLanes(Sums()));
constexpr int block_pixels = pixel_block / block_vectors;

/// Scalable vectors cannot be kept in an array.
HWY_INLINE void convolve_block(const Activations& input, const Convolution& layer, int least, Point at, int output,
                               std::int16_t* out) {
  const int lanes = static_cast<int>(hn::Lanes(Sums()));
  const auto bias = [&](int sum)
                        HWY_ATTR { return hn::LoadU(Sums(), &layer.biases[output + sum % block_vectors * lanes]); };
  auto s0 = bias(0), s1 = bias(1), s2 = bias(2), s3 = bias(3), s4 = bias(4), s5 = bias(5), s6 = bias(6), s7 = bias(7);
  const int reach = layer.side / 2;
  const std::ptrdiff_t next = layer.stride * layer.inputs;
  const std::int16_t* weights = &layer.weights[2 * output];
  for (int row = 0; row < layer.side; ++row) {
    const std::int16_t* in = input.at(at.x * layer.stride - reach, at.y * layer.stride - reach + row);
    for (const std::int16_t* end = in + layer.side * layer.inputs; in < end; in += 2, weights += 2 * layer.outputs) {
      const auto add = [&](int sum, hn::Vec<Sums>& sums) HWY_ATTR {
        const auto pair = hn::LoadU(Pairs(), weights + sum % block_vectors * 2 * lanes);
        accumulate(sums, in + sum / block_vectors * next, pair);
      };
      add(0, s0), add(1, s1), add(2, s2), add(3, s3), add(4, s4), add(5, s5), add(6, s6), add(7, s7);
    }
  }
  const hn::Rebind<std::int16_t, Sums> narrow;
  const auto store = [&](int sum, hn::Vec<Sums> sums) HWY_ATTR {
    const auto scaled = hn::Max(hn::ShiftRightSame(sums, layer.shift), hn::Set(Sums(), least));
    hn::StoreU(hn::DemoteTo(narrow, hn::Min(scaled, hn::Set(Sums(), most_activation))), narrow,
               out + sum / block_vectors * layer.outputs + sum % block_vectors * lanes);
  };
  store(0, s0), store(1, s1), store(2, s2), store(3, s3), store(4, s4), store(5, s5), store(6, s6), store(7, s7);
}

Activations convolve_lanes(const Activations& input, const Convolution& layer, int least) {
  const Size size{input.size().w / layer.stride, input.size().h / layer.stride};
  Activations result(size, layer.outputs);
  const int block_outputs = block_vectors * static_cast<int>(hn::Lanes(Sums()));
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; x += block_pixels) {
      for (int output = 0; output < layer.outputs; output += block_outputs) {
        convolve_block(input, layer, least, {x, y}, output, result.at(x, y) + output);
      }
    }
    std::fill_n(result.at(size.w, y), pixel_block * layer.outputs, 0);
  }
  return result;
}
#endif

}  // namespace kiln::cleaning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln::cleaning {

HWY_EXPORT(convolve_lanes);

Activations convolve(const Activations& input, const Convolution& layer, int least) {
  return HWY_DYNAMIC_DISPATCH(convolve_lanes)(input, layer, least);
}

Activations convolve_plain(const Activations& input, const Convolution& layer, int least) {
  const Size size{input.size().w / layer.stride, input.size().h / layer.stride};
  Activations result(size, layer.outputs);
  const int reach = layer.side / 2;
  const int along = layer.side * layer.inputs;
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      for (int output = 0; output < layer.outputs; ++output) {
        std::int32_t sum = layer.biases[output];
        for (int row = 0; row < layer.side; ++row) {
          const std::int16_t* in = input.at(x * layer.stride - reach, y * layer.stride - reach + row);
          for (int at = 0; at < along; ++at) {
            sum += in[at] * layer.weights[((row * along + at) / 2 * layer.outputs + output) * 2 + at % 2];
          }
        }
        result.at(x, y)[output] = static_cast<std::int16_t>(std::clamp(sum >> layer.shift, least, most_activation));
      }
    }
  }
  return result;
}

}  // namespace kiln::cleaning
#endif
