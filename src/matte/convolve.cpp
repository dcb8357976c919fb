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

/// `pixel_block` pixels of a vector's worth of outputs. Scalable vectors cannot be kept in an array.
HWY_INLINE void convolve_block(const Activations& input, const Convolution& layer, int least, Point at, int output,
                               std::int16_t* out) {
  auto s0 = hn::LoadU(Sums(), &layer.biases[output]);
  auto s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
  const int reach = layer.side / 2;
  const std::ptrdiff_t next = layer.stride * layer.inputs;
  const std::int16_t* weights = &layer.weights[2 * output];
  for (int row = 0; row < layer.side; ++row) {
    const std::int16_t* in = input.at(at.x * layer.stride - reach, at.y * layer.stride - reach + row);
    for (const std::int16_t* end = in + layer.side * layer.inputs; in < end; in += 2, weights += 2 * layer.outputs) {
      const auto pair = hn::LoadU(Pairs(), weights);
      accumulate(s0, in, pair);
      accumulate(s1, in + next, pair);
      accumulate(s2, in + 2 * next, pair);
      accumulate(s3, in + 3 * next, pair);
      accumulate(s4, in + 4 * next, pair);
      accumulate(s5, in + 5 * next, pair);
      accumulate(s6, in + 6 * next, pair);
      accumulate(s7, in + 7 * next, pair);
    }
  }
  const hn::Rebind<std::int16_t, Sums> narrow;
  const auto store = [&](int pixel, hn::Vec<Sums> sums) HWY_ATTR {
    const auto scaled = hn::Max(hn::ShiftRightSame(sums, layer.shift), hn::Set(Sums(), least));
    hn::StoreU(hn::DemoteTo(narrow, hn::Min(scaled, hn::Set(Sums(), most_activation))), narrow,
               out + pixel * layer.outputs);
  };
  store(0, s0), store(1, s1), store(2, s2), store(3, s3), store(4, s4), store(5, s5), store(6, s6), store(7, s7);
}

Activations convolve_lanes(const Activations& input, const Convolution& layer, int least) {
  const Size size{input.size().w / layer.stride, input.size().h / layer.stride};
  Activations result(size, layer.outputs);
  const int lanes = static_cast<int>(hn::Lanes(Sums()));
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; x += pixel_block) {
      for (int output = 0; output < layer.outputs; output += lanes) {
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
