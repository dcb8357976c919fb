#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/fail.h"
#include "core/maths.h"
#include "sound/recipe.h"

namespace kiln::sound {
namespace {

constexpr double usual_peak = 0.8;
constexpr double highest_peak = 0.98;
constexpr double fade_in_seconds = 0.0005;
constexpr double fade_out_seconds = 0.003;

void vary(Layers& layers, Random& random) {
  const double pitch = ratio_of(random.real(-2.5, 2.5));
  const double brightness = ratio_of(random.real(-5, 5));
  for (Voice& voice : layers) {
    voice.frequency *= pitch;
    for (double& note : voice.notes) note *= pitch;
    voice.release *= random.real(0.8, 1.2);
    voice.slide *= random.real(0.8, 1.2);
    voice.volume *= random.real(0.85, 1.15);
    if (voice.lowpass) voice.lowpass = Sweep{voice.lowpass->from * brightness, voice.lowpass->to * brightness};
  }
}

void vary(Sfxr& sliders, Random& random) {
  const double pitch = random.real(0.95, 1.05);
  sliders.base_freq *= pitch;
  sliders.freq_limit *= pitch;
  sliders.decay *= random.real(0.92, 1.08);
}

void vary(Zzfx& sound, Random& random) { sound.frequency *= 1 + sound.randomness * random.real(-1, 1); }

/// Slow noise and slides leave an offset, which thumps when a sound is stopped.
void remove_offset(Signal& signal, bool loops) {
  if (loops) {
    const double mean = std::accumulate(signal.begin(), signal.end(), 0.0) / static_cast<double>(signal.size());
    for (double& sample : signal) sample -= mean;
    return;
  }
  double drift = 0;
  for (double& sample : signal) {
    drift += (sample - drift) * (2 * maths::pi * 12 / sample_rate);
    sample -= drift;
  }
}

Signal mix(const Layers& layers, const Recipe& recipe, Random& noise) {
  Signal signal(samples_in(recipe.seconds()) + (recipe.loop ? 0 : 1));
  for (const Voice& voice : layers) {
    if (recipe.loop && voice.notes.empty()) {
      add_drone(voice, noise, signal);
    } else {
      add_notes(voice, noise, signal);
    }
  }
  remove_offset(signal, recipe.loop.has_value());
  return signal;
}

void fade_ends(Signal& signal, int rate) {
  for (std::size_t index = 0; index < signal.size() && index < fade_out_seconds * rate; ++index) {
    const double time = static_cast<double>(index) / rate;
    signal[index] *= std::min(1.0, time / fade_in_seconds);
    signal[signal.size() - 1 - index] *= time / fade_out_seconds;
  }
}

}  // namespace

double Recipe::seconds() const {
  if (const auto* sliders = std::get_if<Sfxr>(&source)) return sliders->seconds();
  if (const auto* parameters = std::get_if<Zzfx>(&source)) return parameters->seconds();
  double longest = 0;
  for (const Voice& voice : std::get<Layers>(source)) longest = std::max(longest, voice.seconds());
  return loop.value_or(longest);
}

double Recipe::voiced_seconds() const {
  double sum = seconds();
  if (const auto* layers = std::get_if<Layers>(&source)) {
    for (const Voice& voice : *layers) {
      sum += voice.notes.empty() ? loop.value_or(voice.note_seconds()) : voice.note_seconds() * std::ssize(voice.notes);
    }
  }
  return sum;
}

Result<Sound> synthesize(Recipe recipe) {
  Random random(recipe.seed);
  if (recipe.seed != 0) std::visit([&](auto& source) { vary(source, random); }, recipe.source);
  Sound sound{.rate = sample_rate, .loop = recipe.loop.has_value()};
  Signal signal;
  if (const auto* layers = std::get_if<Layers>(&recipe.source)) {
    signal = mix(*layers, recipe, random);
    recipe.volume = recipe.volume.value_or(usual_peak);
  } else if (const auto* sliders = std::get_if<Sfxr>(&recipe.source)) {
    signal = render(*sliders, random);
    sound.rate = sliders->rate;
  } else {
    signal = render(std::get<Zzfx>(recipe.source));
  }
  if (!sound.loop) fade_ends(signal, sound.rate);

  double peak = 0;
  for (const double sample : signal) {
    if (!std::isfinite(sample)) return fail("the sound grows without bound", "lower its filter's frequency");
    peak = std::max(peak, std::abs(sample));
  }
  if (peak < 1e-9) return fail("the sound is silent", "check its volume, its times and its frequency limit");
  const double gain = 32'767 * std::min(recipe.volume.value_or(peak), highest_peak) / peak;
  sound.samples.resize(signal.size());
  std::ranges::transform(signal, sound.samples.begin(),
                         [&](double sample) { return static_cast<std::int16_t>(maths::round_to_int(gain * sample)); });
  return sound;
}

}  // namespace kiln::sound
