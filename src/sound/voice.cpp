#include "sound/voice.h"

#include <algorithm>
#include <cmath>

#include "core/maths.h"
#include "sound/oscillator.h"

namespace kiln::sound {
namespace {

// Any faster edge is heard as a click.
constexpr double shortest_attack = 0.001;
constexpr double shortest_release = 0.004;

/// Pitch and cutoffs change once in this many samples, which is too often to hear.
constexpr std::size_t block = 32;

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
class Filter {
 public:
  void tune(double hertz, double resonance) {
    const double angle = maths::pi * std::clamp(hertz / sample_rate, 0.0002, 0.45);
    gain_ = maths::sin(angle) / maths::cos(angle);
    damping_ = 1.414 - 1.3 * resonance;
    scale_ = 1 / (1 + gain_ * (gain_ + damping_));
  }

  void pass(std::span<double> samples, bool keeps_low) {
    for (double& sample : samples) {
      const double high = (sample - (damping_ + gain_) * band_ - low_) * scale_;
      const double band = band_ + gain_ * high;
      const double low = low_ + gain_ * band;
      band_ = band + gain_ * high;
      low_ = low + gain_ * band;
      sample = keeps_low ? low : high;
    }
  }

 private:
  double gain_ = 0;
  double damping_ = 0;
  double scale_ = 0;
  double band_ = 0;
  double low_ = 0;
};

void apply_filter(Signal& signal, Sweep sweep, double resonance, bool keeps_low) {
  Filter filter;
  const double growth = maths::pow(sweep.to / sweep.from, 1.0 * block / static_cast<double>(signal.size()));
  double cutoff = sweep.from;
  for (std::size_t start = 0; start < signal.size(); start += block, cutoff *= growth) {
    if (start == 0 || growth != 1) filter.tune(cutoff, resonance);
    filter.pass(std::span(signal).subspan(start, std::min(block, signal.size() - start)), keeps_low);
  }
}

Signal tone(const Voice& voice, double frequency, std::size_t length, Random& noise) {
  Signal signal(length);
  Oscillator oscillator(voice.wave, voice.duty, noise);
  const double glide = ratio_of(voice.slide * block / sample_rate);
  // Even in hertz about the pitch, so that a loop still holds a whole number of cycles.
  const double swing = 1 - ratio_of(-voice.vibrato.depth);
  for (std::size_t start = 0; start < length; start += block) {
    const double time = static_cast<double>(start) / sample_rate;
    const double hertz = frequency * (1 + swing * sine_of_turn(voice.vibrato.rate * time));
    oscillator.fill(std::span(signal).subspan(start, std::min(block, length - start)), hertz);
    frequency = std::clamp(frequency * glide, 0.01, 1.0 * sample_rate);
  }
  if (voice.lowpass) apply_filter(signal, *voice.lowpass, voice.resonance, true);
  if (voice.highpass) apply_filter(signal, *voice.highpass, voice.resonance, false);
  for (std::size_t index = 0; voice.tremolo.depth > 0 && index < length; ++index) {
    const double turns = voice.tremolo.rate * static_cast<double>(index) / sample_rate;
    signal[index] *= 1 - voice.tremolo.depth * (0.5 - 0.5 * sine_of_turn(turns));
  }
  return signal;
}

/// Falls are curved, as the ear expects of things that ring out.
double envelope(const Voice& voice, double time, double time_left) {
  const double attack = std::max(voice.attack, shortest_attack);
  if (time < attack) return time / attack;
  const double decay = std::max(voice.decay, shortest_attack);
  const double undecayed = std::max(0.0, 1 - (time - attack) / decay);
  const double unreleased = std::min(1.0, time_left / std::max(voice.release, shortest_release));
  return (voice.level + (1 - voice.level) * undecayed * undecayed) * unreleased * unreleased;
}

}  // namespace

double Voice::note_seconds() const {
  return std::max(attack, shortest_attack) + decay + sustain + std::max(release, shortest_release);
}

double Voice::seconds() const {
  return delay + step * static_cast<double>(std::max<std::size_t>(notes.size(), 1) - 1) + note_seconds();
}

std::size_t samples_in(double seconds) { return static_cast<std::size_t>(std::floor(seconds * sample_rate + 0.5)); }

double ratio_of(double semitones) { return maths::pow(2, semitones / 12); }

std::optional<double> note_frequency(std::string_view name) {
  constexpr std::string_view letters = "C.D.EF.G.A.Bc.d.ef.g.a.b";
  if (name.size() < 2 || name.size() > 3 || name[0] == '.') return {};
  const std::size_t letter = letters.find(name[0]);
  const std::size_t sign = name.size() == 2 ? 1 : name[1] == 'b' ? 0 : name[1] == '#' ? 2 : letters.npos;
  const int octave = name.back() - '0';
  if (letter == letters.npos || sign == letters.npos || octave < 0 || octave > 9) return {};
  return 440 * ratio_of(static_cast<int>(letter % 12 + sign) - 10 + 12 * (octave - 4));
}

void add_notes(const Voice& voice, Random& noise, std::span<double> mix) {
  const std::vector<double> notes = voice.notes.empty() ? std::vector{voice.frequency} : voice.notes;
  const std::size_t length = samples_in(voice.note_seconds());
  for (int note = 0; note < std::ssize(notes); ++note) {
    if (notes[note] == 0) continue;
    const Signal signal = tone(voice, notes[note], length, noise);
    std::size_t place = samples_in(voice.delay + voice.step * note) % mix.size();
    for (std::size_t index = 0; index < length; ++index) {
      constexpr double tick = 1.0 / sample_rate;
      const double gain =
          envelope(voice, tick * static_cast<double>(index), tick * static_cast<double>(length - index));
      mix[place] += voice.volume * gain * signal[index];
      if (++place == mix.size()) place = 0;
    }
  }
}

void add_drone(Voice voice, Random& noise, std::span<double> loop) {
  const double seconds = static_cast<double>(loop.size()) / sample_rate;
  for (double* hertz : {&voice.frequency, &voice.vibrato.rate, &voice.tremolo.rate}) {
    *hertz = std::max(1.0, std::floor(*hertz * seconds + 0.5)) / seconds;
  }
  // Noise, slides and filters never repeat, so what follows the end fades into the start.
  const std::size_t overlap = std::min(loop.size() / 4, samples_in(0.05));
  const Signal signal = tone(voice, voice.frequency, loop.size() + overlap, noise);
  for (std::size_t index = 0; index < loop.size(); ++index) {
    double sample = signal[index];
    if (index < overlap) {
      const double share = static_cast<double>(index) / static_cast<double>(overlap);
      // Noise adds by its power, and a tone in phase by its size.
      const auto weight = [&](double part) { return voice.wave == Wave::noise ? std::sqrt(part) : part; };
      sample = weight(share) * sample + weight(1 - share) * signal[loop.size() + index];
    }
    loop[index] += voice.volume * sample;
  }
}

}  // namespace kiln::sound
