#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sound/voice.h"
#include "spritekiln/result.h"

namespace kiln::sound {

/// The parameters of ZzFX in the order of its list, with its defaults. Times are in seconds.
struct Zzfx {
  double volume = 1;
  double randomness = 0.05;
  double frequency = 220;
  double attack = 0;
  double sustain = 0;
  double release = 0.1;
  double shape = 0;
  double shape_curve = 1;
  double slide = 0;
  double delta_slide = 0;
  double pitch_jump = 0;
  double pitch_jump_time = 0;
  double repeat_time = 0;
  double noise = 0;
  double modulation = 0;
  double bit_crush = 0;
  double delay = 0;
  double sustain_volume = 1;
  double decay = 0;
  double tremolo = 0;
  double filter = 0;

  [[nodiscard]] double seconds() const { return attack + decay + sustain + release + delay; }
};

inline constexpr std::size_t zzfx_slots = 21;

/// An empty slot takes its default.
[[nodiscard]] Result<Zzfx> zzfx_of(std::span<const std::optional<double>> slots);

/// Reads a list as JavaScript has it, such as `zzfx(...[,,925,.04]); // Game over`, or any part of that.
[[nodiscard]] Result<Zzfx> parse_zzfx(std::string_view text);

/// Takes no notice of `randomness`.
[[nodiscard]] Signal render(const Zzfx& parameters);

}  // namespace kiln::sound
