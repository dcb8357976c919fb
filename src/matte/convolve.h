#pragma once

#include <cstdint>
#include <vector>

#include "spritekiln/geometry.h"

namespace kiln::cleaning {

/// An activation has 7 bits after the point, and is clamped to this. training/export.py makes sure that no sum
/// overflows.
inline constexpr int activation_one = 128;
inline constexpr int most_activation = 8191;

/// A kernel makes this many pixels, and a multiple of this many channels, at once.
inline constexpr int pixel_block = 8;
inline constexpr int channel_block = 16;

/// Channels for each pixel, with zeros all round and enough after each row for a kernel to run over.
class Activations {
 public:
  Activations() = default;
  Activations(Size size, int channels)
      : size_(size),
        channels_(channels),
        stride_((size.w + 2 + 2 * pixel_block) * channels),
        values_(stride_ * (size.h + 2)) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int channels() const { return channels_; }
  /// From -1 to one past the last, either way.
  [[nodiscard]] std::int16_t* at(int x, int y) { return &values_[(y + 1) * stride_ + (x + 1) * channels_]; }
  [[nodiscard]] const std::int16_t* at(int x, int y) const { return &values_[(y + 1) * stride_ + (x + 1) * channels_]; }
  bool operator==(const Activations&) const = default;

 private:
  Size size_;
  int channels_ = 0;
  std::ptrdiff_t stride_ = 0;
  std::vector<std::int16_t> values_;
};

struct Convolution {
  int outputs = 0;  ///< A multiple of `channel_block`.
  int inputs = 0;   ///< Even.
  int side = 3;     ///< 1 or 3.
  int stride = 1;
  int shift = 0;
  std::vector<std::int32_t> biases;
  /// By row of the kernel, by pair of neighbouring inputs along that row, by output, and then the two of the pair.
  std::vector<std::int16_t> weights;
};

/// `least` is 0 to rectify. Sums of integers have no order, so every instruction set gives the same.
[[nodiscard]] Activations convolve(const Activations& input, const Convolution& layer, int least);
[[nodiscard]] Activations convolve_plain(const Activations& input, const Convolution& layer, int least);

}  // namespace kiln::cleaning
