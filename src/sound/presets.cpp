#include "sound/recipe.h"

namespace kiln::sound {
namespace {

/// A crack over a thump.
Layers shot() {
  return {{.wave = Wave::noise,
           .frequency = 1400,
           .decay = 0.05,
           .level = 0.35,
           .sustain = 0,
           .release = 0.2,
           .lowpass = Sweep{9000, 500}},
          {.wave = Wave::triangle, .frequency = 230, .volume = 0.9, .sustain = 0.01, .release = 0.14, .slide = -190}};
}

/// A blast, then a rumble that closes down, over a sinking boom.
Layers explosion() {
  return {{.wave = Wave::noise,
           .frequency = 900,
           .volume = 0.5,
           .sustain = 0.01,
           .release = 0.2,
           .lowpass = Sweep{7000, 900}},
          {.wave = Wave::noise,
           .frequency = 170,
           .attack = 0.008,
           .decay = 0.25,
           .level = 0.55,
           .sustain = 0,
           .release = 0.85,
           .slide = -14,
           .lowpass = Sweep{2400, 110},
           .resonance = 0.2},
          {.wave = Wave::sine, .frequency = 95, .volume = 0.8, .sustain = 0.04, .release = 0.5, .slide = -38}};
}

/// Two pitches that beat, and an exhaust that chugs.
Layers engine() {
  return {{.wave = Wave::saw,
           .frequency = 56,
           .vibrato = {0.4, 4},
           .tremolo = {0.5, 14},
           .lowpass = Sweep{520, 520},
           .resonance = 0.4},
          {.wave = Wave::square, .frequency = 86, .duty = 0.3, .volume = 0.35, .lowpass = Sweep{340, 340}},
          {.wave = Wave::noise, .frequency = 120, .volume = 0.45, .tremolo = {0.9, 28}, .lowpass = Sweep{900, 900}}};
}

Layers click() {
  return {{.wave = Wave::sine, .frequency = 1500, .sustain = 0.002, .release = 0.04, .slide = -160},
          {.wave = Wave::noise,
           .frequency = 2000,
           .volume = 0.3,
           .sustain = 0,
           .release = 0.012,
           .highpass = Sweep{2500, 2500}}};
}

/// Two tones in turn.
Layers alarm() {
  return {{.wave = Wave::square,
           .duty = 0.4,
           .attack = 0.008,
           .sustain = 0.24,
           .release = 0.08,
           .vibrato = {0.15, 9},
           .lowpass = Sweep{3200, 2400},
           .notes = {880, 660},
           .step = 0.3}};
}

}  // namespace

Recipe preset(std::size_t index) {
  const std::array<Recipe, preset_names.size()> presets = {{{.source = shot()},
                                                            {.source = explosion(), .volume = 0.9},
                                                            {.source = engine(), .volume = 0.5, .loop = 0.5},
                                                            {.source = click(), .volume = 0.5},
                                                            {.source = alarm(), .volume = 0.45, .loop = 0.6}}};
  return presets[index];
}

}  // namespace kiln::sound
