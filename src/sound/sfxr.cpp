// The scales and the order of the stages are those that make a sound from sfxr come out as it did there.
#include "sound/sfxr.h"

#include <algorithm>
#include <cmath>

#include "core/maths.h"
#include "sound/oscillator.h"

namespace kiln::sound {
namespace {

constexpr int oversampling = 8;

double square(double x) { return x * x; }
double cube(double x) { return x * x * x; }
double signed_square(double x) { return x * std::abs(x); }
int stage_samples(double slider) { return static_cast<int>(square(slider) * 100'000); }
int timer_samples(double slider) { return static_cast<int>(square(1 - slider) * 20'000 + 32); }
double period_of(double slider) { return 100 / (square(slider) + 0.001); }

/// What starts afresh each time that the sound repeats.
struct SfxrPitch {
  explicit SfxrPitch(const Sfxr& sliders)
      : period(period_of(sliders.base_freq)),
        stretch(1 - 0.01 * cube(sliders.freq_ramp)),
        duty(0.5 - 0.5 * sliders.duty),
        jump_at(sliders.arp_speed == 1 ? -1 : timer_samples(sliders.arp_speed)) {}

  /// False once the pitch has fallen to its limit. `now` counts from the sound's start, not the repeat's.
  bool advance(const Sfxr& sliders, int now) {
    if (jump_at >= 0 && now >= jump_at) {
      period *= 1 + square(sliders.arp_mod) * (sliders.arp_mod < 0 ? 10 : -0.9);
      jump_at = -1;
    }
    stretch -= 1e-6 * cube(sliders.freq_dramp);
    duty = std::clamp(duty - 5e-5 * sliders.duty_ramp, 0.0, 0.5);
    const double longest = period_of(sliders.freq_limit);
    const bool too_low = period * stretch > longest;
    period = std::clamp(period * stretch, -longest, longest);
    return !too_low || sliders.freq_limit <= 0;
  }

  double period;
  double stretch;
  double duty;
  int jump_at;
};

class Waveform {
 public:
  Waveform(int wave, Random& noise) : wave_(wave), noise_(noise) { reroll(); }

  double next(int period, double duty) {
    if (++step_ >= period) {
      step_ %= period;
      if (wave_ == 3) reroll();
    }
    const double phase = 1.0 * step_ / period;
    if (wave_ == 0) return phase < duty ? 0.5 : -0.5;
    if (wave_ == 1) return 2 * (phase < duty ? phase / duty : (1 - phase) / (1 - duty)) - 1;
    return wave_ == 2 ? sine_of_turn(phase) : values_[step_ * values_.size() / period];
  }

 private:
  void reroll() {
    for (double& value : values_) value = noise_.real(-1, 1);
  }

  int wave_;
  Random& noise_;
  int step_ = 0;
  std::array<double, 32> values_{};
};

/// A mass on a spring that the wave pulls, and a leak.
class Filters {
 public:
  explicit Filters(const Sfxr& sliders)
      : sliders_(sliders),
        pull_(0.1 * cube(sliders.lpf_freq)),
        drag_(std::clamp(5 * (0.01 + pull_) / (1 + 20 * square(sliders.lpf_resonance)), 0.0, 0.8)),
        leak_(0.1 * square(sliders.hpf_freq)) {}

  void sweep() { leak_ = std::clamp(leak_ * (1 + 3e-4 * sliders_.hpf_ramp), 1e-5, 0.1); }

  double pass(double sample) {
    pull_ = std::clamp(pull_ * (1 + 1e-4 * sliders_.lpf_ramp), 0.0, 0.1);
    speed_ = sliders_.lpf_freq == 1 ? sample - low_ : (speed_ + (sample - low_) * pull_) * (1 - drag_);
    low_ += speed_;
    high_ = (high_ + speed_) * (1 - leak_);
    return high_;
  }

 private:
  const Sfxr& sliders_;
  double pull_;
  double drag_;
  double leak_;
  double speed_ = 0;
  double low_ = 0;
  double high_ = 0;
};

Signal envelope_of(const Sfxr& sliders) {
  Signal gains;
  const auto ramp = [&](double slider, int first, double from, double to) {
    const int length = stage_samples(slider);
    for (int step = first; step <= length; ++step) gains.push_back(from + (to - from) * step / std::max(length, 1));
  };
  ramp(sliders.attack, 1, 0, 1);
  ramp(sliders.sustain, 0, 1 + 2 * sliders.punch, 1);
  ramp(sliders.decay, 0, 1, 0);
  return gains;
}

}  // namespace

double Sfxr::seconds() const {
  return 1.0 * (stage_samples(attack) + stage_samples(sustain) + stage_samples(decay)) / sample_rate;
}

Signal render(const Sfxr& sliders, Random& noise) {
  const Signal envelope = envelope_of(sliders);
  const int repeat = sliders.repeat_speed == 0 ? 0 : timer_samples(sliders.repeat_speed);
  const int merged = sample_rate / sliders.rate;
  const double gain = (maths::exp(sliders.volume) - 1) / (oversampling * merged);
  SfxrPitch pitch(sliders);
  Waveform waveform(sliders.wave, noise);
  Filters filters(sliders);
  std::array<double, 1024> history{};  // for the flanger
  std::size_t written = 0;
  double sum = 0;
  Signal signal;
  for (int now = 0; now < std::ssize(envelope); ++now) {
    if (repeat > 0 && (now + 1) % repeat == 0) pitch = SfxrPitch(sliders);
    if (!pitch.advance(sliders, now)) break;
    const double turns = (now + 1) * square(sliders.vib_speed) * (0.01 / (2 * maths::pi));
    const double vibrato = 0.5 * std::max(sliders.vib_strength, 0.0) * sine_of_turn(turns);
    const int period = std::max(static_cast<int>(pitch.period * (1 + vibrato)), oversampling);
    const double offset = 1020 * signed_square(sliders.pha_offset) + (now + 1) * signed_square(sliders.pha_ramp);
    const auto lag = static_cast<std::size_t>(std::min(std::abs(std::floor(offset)), history.size() - 1.0));
    filters.sweep();
    for (int part = 0; part < oversampling; ++part, ++written) {
      const double sample = filters.pass(waveform.next(period, pitch.duty));
      history[written % history.size()] = sample;
      sum += envelope[now] * (sample + history[(written - lag) % history.size()]);
    }
    if ((now + 1) % merged != 0) continue;
    signal.push_back(gain * sum);
    sum = 0;
  }
  return signal;
}

}  // namespace kiln::sound
