#include "sound/oscillator.h"

#include <algorithm>
#include <cmath>

#include "core/maths.h"

namespace kiln::sound {
namespace {

/// Noise takes this many new values in each cycle, so that 440 Hz is about as bright as a square of that pitch.
constexpr double noise_values = 16;

double fraction(double turns) { return turns - std::floor(turns); }

double triangle(double turns) { return 1 - 4 * std::abs(fraction(turns + 0.25) - 0.5); }

/// What to add near a jump from -1 to 1 at phase 0, to spread it over two samples.
double rounding(double phase, double step) {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  if (1 - phase < step) return (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
  return 0;
}

}  // namespace

double sine_of_turn(double turns) {
  const double angle = triangle(turns) * (maths::pi / 2);
  const double square = angle * angle;
  return angle * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * (1.0 / 362880)))));
}

double Oscillator::shape(double step) const {
  switch (wave_) {
    case Wave::square:
      return (phase_ < duty_ ? 2 : 0) - 2 * duty_ + rounding(phase_, step) - rounding(fraction(phase_ - duty_), step);
    case Wave::saw:
      return 1 - 2 * phase_ + rounding(phase_, step);
    case Wave::triangle:
      return triangle(phase_);
    case Wave::sine:
      return sine_of_turn(phase_);
    case Wave::noise:
      break;
  }
  return held_;
}

void Oscillator::fill(std::span<double> samples, double hertz) {
  const bool is_noise = wave_ == Wave::noise;
  const double step =
      is_noise ? std::min(noise_values * hertz / sample_rate, 1.0) : std::min(hertz / sample_rate, 0.45);
  for (double& sample : samples) {
    sample = shape(step);
    phase_ += step;
    if (phase_ < 1) continue;
    phase_ -= 1;
    if (is_noise) held_ = noise_.real(-1, 1);
  }
}

}  // namespace kiln::sound
