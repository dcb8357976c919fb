#pragma once

#include <array>

#include "matte/convolve.h"

namespace kiln::cleaning {

/// The U-Net that training/ makes, whose weights are compiled in.
class Network {
 public:
  static constexpr int inputs = 10;
  /// A side of its input is a multiple of this.
  static constexpr int coarsest = 32;
  /// The channels of its result, each a logit.
  enum Output : std::uint8_t { solid, veil, opacity, shadow };
  using Kernel = Activations (*)(const Activations&, const Convolution&, int);

  [[nodiscard]] static const Network& trained();

  /// A difference in a channel, from 0 to 255, as an input. Small ones are the telling ones, so they are stretched.
  [[nodiscard]] std::int16_t stretched(int difference) const { return stretch_[difference]; }
  [[nodiscard]] Activations run(const Activations& features, Kernel kernel = convolve) const;

 private:
  Network();

  std::array<std::int16_t, 256> stretch_{};
  std::vector<Convolution> layers_;
};

}  // namespace kiln::cleaning
