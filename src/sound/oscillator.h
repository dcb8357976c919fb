#pragma once

#include <span>

#include "sound/voice.h"

namespace kiln::sound {

/// The sine of a number of whole turns, to within 1e-5, which is finer than a 16-bit sample.
[[nodiscard]] double sine_of_turn(double turns);

/// Each wave averages 0, and its jumps are rounded so that high notes do not alias.
class Oscillator {
 public:
  Oscillator(Wave wave, double duty, Random& noise) : wave_(wave), duty_(duty), noise_(noise) {}

  void fill(std::span<double> samples, double hertz);

 private:
  [[nodiscard]] double shape(double step) const;

  Wave wave_;
  double duty_;
  Random& noise_;
  double phase_ = 0;  // in turns
  double held_ = 0;   // the noise's latest value
};

}  // namespace kiln::sound
