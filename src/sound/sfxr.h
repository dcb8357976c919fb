#pragma once

#include <array>
#include <string_view>

#include "sound/voice.h"
#include "spritekiln/result.h"

namespace kiln::sound {

/// The sliders of sfxr, with the defaults of jsfxr.
struct Sfxr {
  int wave = 0;  ///< Square, sawtooth, sine or noise.
  double attack = 0;
  double sustain = 0.3;
  double punch = 0;
  double decay = 0.4;
  double base_freq = 0.3;
  double freq_limit = 0;
  double freq_ramp = 0;
  double freq_dramp = 0;
  double vib_strength = 0;
  double vib_speed = 0;
  double arp_mod = 0;
  double arp_speed = 0;
  double duty = 0;
  double duty_ramp = 0;
  double repeat_speed = 0;
  double pha_offset = 0;
  double pha_ramp = 0;
  double lpf_freq = 1;
  double lpf_ramp = 0;
  double lpf_resonance = 0;
  double hpf_freq = 0;
  double hpf_ramp = 0;
  double volume = 0.5;
  int rate = sample_rate;

  /// Or less, when the pitch falls to `freq_limit` first.
  [[nodiscard]] double seconds() const;
};

struct SfxrSlider {
  std::string_view name;
  double Sfxr::*value;
};

/// As its JSON names them, in the order of a share string.
inline constexpr std::array<SfxrSlider, 22> sfxr_sliders = {{
    {"p_env_attack", &Sfxr::attack},
    {"p_env_sustain", &Sfxr::sustain},
    {"p_env_punch", &Sfxr::punch},
    {"p_env_decay", &Sfxr::decay},
    {"p_base_freq", &Sfxr::base_freq},
    {"p_freq_limit", &Sfxr::freq_limit},
    {"p_freq_ramp", &Sfxr::freq_ramp},
    {"p_freq_dramp", &Sfxr::freq_dramp},
    {"p_vib_strength", &Sfxr::vib_strength},
    {"p_vib_speed", &Sfxr::vib_speed},
    {"p_arp_mod", &Sfxr::arp_mod},
    {"p_arp_speed", &Sfxr::arp_speed},
    {"p_duty", &Sfxr::duty},
    {"p_duty_ramp", &Sfxr::duty_ramp},
    {"p_repeat_speed", &Sfxr::repeat_speed},
    {"p_pha_offset", &Sfxr::pha_offset},
    {"p_pha_ramp", &Sfxr::pha_ramp},
    {"p_lpf_freq", &Sfxr::lpf_freq},
    {"p_lpf_ramp", &Sfxr::lpf_ramp},
    {"p_lpf_resonance", &Sfxr::lpf_resonance},
    {"p_hpf_freq", &Sfxr::hpf_freq},
    {"p_hpf_ramp", &Sfxr::hpf_ramp},
}};

/// Its "random" and "mutate" buttons push sliders past their ends of -1 and 1.
inline constexpr double widest_slider = 2;

/// Reads a share string, alone or after the `#` of its address.
[[nodiscard]] Result<Sfxr> parse_sfxr(std::string_view text);

/// At `sliders.rate`.
[[nodiscard]] Signal render(const Sfxr& sliders, Random& noise);

}  // namespace kiln::sound
