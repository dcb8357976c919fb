// The scales and the order of the stages are those that make a sound from ZzFX come out as it did there.
#include "sound/zzfx.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/maths.h"
#include "sound/oscillator.h"

namespace kiln::sound {
namespace {

constexpr double master_volume = 0.3;
constexpr double turn = 2 * maths::pi;

/// ZzFX's noise is the sine of the sample's number to the fifth, which takes 128 bits to bring within one turn.
double noise_at(int now) {
  using Wide = __uint128_t;
  constexpr Wide turns_in_a_radian = Wide{0x28BE60DB9391054A} << 64 | 0x7F09D5F47D4D3770;  // of 2^128
  const double square = 1.0 * now * now;
  const Wide turns = static_cast<Wide>(square * (square * now)) * turns_in_a_radian;
  return sine_of_turn(static_cast<std::uint32_t>(turns >> 96) * 0x1p-32);
}

double wave_at(const Zzfx& sound, double turns) {
  if (sound.shape > 4) return std::fmod(turns, 1) < sound.shape_curve / 2 ? 1 : -1;
  const double phase = turns - std::floor(turns);
  double value = sine_of_turn(phase);
  if (sound.shape > 3) {
    value = sine_of_turn(std::fmod(turn * turns * turn * turns * turn * turns, turn) / turn);
  } else if (sound.shape > 2) {
    value = std::clamp(value / sine_of_turn(phase + 0.25), -1.0, 1.0);
  } else if (sound.shape > 1) {
    value = 1 - 2 * phase;
  } else if (sound.shape != 0) {
    value = 4 * std::abs(phase - 0.5) - 1;
  }
  if (sound.shape_curve == 1) return value;
  return (value < 0 ? -1 : 1) * maths::pow(std::abs(value), sound.shape_curve);
}

/// All in samples.
class Envelope {
 public:
  explicit Envelope(const Zzfx& sound)
      : attack_(sound.attack == 0 ? 9 : sound.attack * sample_rate),
        decay_(sound.decay * sample_rate),
        sustain_(sound.sustain * sample_rate),
        release_(sound.release * sample_rate),
        echo_(sound.delay * sample_rate),
        level_(sound.sustain_volume) {}

  [[nodiscard]] int length() const { return static_cast<int>(attack_ + decay_ + sustain_ + release_ + echo_); }

  [[nodiscard]] double at(int now) const {
    if (now < attack_) return now / attack_;
    if (now < attack_ + decay_) return 1 + (level_ - 1) * (now - attack_) / decay_;
    if (now < attack_ + decay_ + sustain_) return level_;
    const double left = length() - echo_ - now;
    return left > 0 ? level_ * left / release_ : 0;
  }

  /// Half of `sample`, and half of what was heard one echo ago.
  [[nodiscard]] double with_echo(double sample, const Signal& heard, int now) const {
    if (echo_ == 0) return sample;
    if (now < echo_) return sample / 2;
    return (sample + std::min(1.0, (length() - now) / echo_) * heard[static_cast<std::size_t>(now - echo_)]) / 2;
  }

 private:
  double attack_;
  double decay_;
  double sustain_;
  double release_;
  double echo_;
  double level_;
};

/// High-pass for a positive setting and low-pass for a negative one, at twice its value in hertz, with a Q of 2.
class Biquad {
 public:
  explicit Biquad(double setting) : side_(setting < 0 ? -1 : 1) {
    const double angle = 2 * turn * std::abs(setting) / sample_rate;
    cosine_ = maths::cos(angle);
    width_ = maths::sin(angle) / 4;
  }

  double pass(double in) {
    const double fed = (1 + side_ * cosine_) * ((in + in_[1]) / 2 - side_ * in_[0]);
    const double out = (fed + 2 * cosine_ * out_[0] - (1 - width_) * out_[1]) / (1 + width_);
    in_ = {in, in_[0]};
    out_ = {out, out_[0]};
    return out;
  }

 private:
  double side_;
  double cosine_;
  double width_;
  std::array<double, 2> in_{};
  std::array<double, 2> out_{};
};

class ZzfxPitch {
 public:
  ZzfxPitch(const Zzfx& sound, int repeat) : sound_(sound), repeat_(repeat), base_(sound.frequency) { restart(); }

  /// The turns from this sample to the next.
  double advance(int now) {
    slide_ += 500 * sound_.delta_slide / sample_rate;
    hertz_ += slide_ / sample_rate;
    double step = hertz_ / sample_rate;
    if (sound_.modulation != 0) step *= sine_of_turn(sound_.modulation * now / sample_rate + 0.25);
    if (sound_.noise != 0) step *= 1 + sound_.noise * noise_at(now);
    if (waited_ > 0) ++waited_;
    if (waited_ > 0 && waited_ > sound_.pitch_jump_time * sample_rate) {
      hertz_ += sound_.pitch_jump;
      base_ += sound_.pitch_jump;
      waited_ = 0;
    }
    if (repeat_ > 0 && (now + 1) % repeat_ == 0) restart();
    return step;
  }

 private:
  void restart() {
    hertz_ = base_;
    slide_ = 500 * sound_.slide;
    waited_ = std::max(waited_, 1);
  }

  const Zzfx& sound_;
  int repeat_;
  double base_;
  double hertz_ = 0;
  double slide_ = 0;  // hertz a second
  int waited_ = 0;    // for the jump, and 0 once it is made
};

}  // namespace

Signal render(const Zzfx& parameters) {
  const Envelope envelope(parameters);
  const int repeat = static_cast<int>(std::clamp(parameters.repeat_time, 0.0, 3600.0) * sample_rate);
  const int held = std::max(1, static_cast<int>(std::abs(parameters.bit_crush) * 100));
  ZzfxPitch pitch(parameters, repeat);
  Biquad filter(parameters.filter);
  Signal signal(envelope.length());
  double turns = 0;
  double sample = 0;
  for (int now = 0; now < std::ssize(signal); ++now) {
    if ((now + 1) % held == 0) {
      const double tremolo = repeat > 0 ? 1 + parameters.tremolo * (sine_of_turn(1.0 * now / repeat) - 1) : 1;
      sample = envelope.with_echo(tremolo * envelope.at(now) * wave_at(parameters, turns), signal, now);
      if (parameters.filter != 0) sample = filter.pass(sample);
    }
    signal[now] = sample;
    turns += pitch.advance(now);
  }
  for (double& each : signal) each *= master_volume * parameters.volume;
  return signal;
}

}  // namespace kiln::sound
