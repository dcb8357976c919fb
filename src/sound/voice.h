#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "spritekiln/random.h"

namespace kiln::sound {

inline constexpr int sample_rate = 44'100;

/// From -1 to 1 at full scale.
using Signal = std::vector<double>;

enum class Wave : std::uint8_t { square, saw, triangle, sine, noise };

struct Wobble {
  double depth = 0;
  double rate = 6;  ///< In hertz.
};

/// A filter's cutoff in hertz, at the start and the end of a note.
struct Sweep {
  double from = 0;
  double to = 0;
};

/// One oscillator with its envelope and filters. Times are in seconds; docs/sounds.md describes each field.
struct Voice {
  Wave wave = Wave::square;
  double frequency = 440;
  double duty = 0.5;
  double volume = 1;
  double delay = 0;
  double attack = 0;
  double decay = 0;
  double level = 1;
  double sustain = 0.05;
  double release = 0.15;
  double slide = 0;  ///< Semitones a second.
  Wobble vibrato;    ///< Its depth is in semitones.
  Wobble tremolo;    ///< Its depth is a share of the volume.
  std::optional<Sweep> lowpass;
  std::optional<Sweep> highpass;
  double resonance = 0;
  std::vector<double> notes;  ///< Frequencies, and 0 for a rest. With none, `frequency` plays once.
  double step = 0.1;          ///< From one note's start to the next's.

  [[nodiscard]] double note_seconds() const;
  /// Until its last note has died away.
  [[nodiscard]] double seconds() const;
};

[[nodiscard]] std::size_t samples_in(double seconds);
[[nodiscard]] double ratio_of(double semitones);

/// The frequency of a name such as `A4`, `c#5` or `Bb2`.
[[nodiscard]] std::optional<double> note_frequency(std::string_view name);

/// Adds the voice's notes to `mix`. What runs past the end comes round to the start.
void add_notes(const Voice& voice, Random& noise, std::span<double> mix);

/// Adds the voice to the whole of `loop`, with no envelope, so that the end runs on into the start.
void add_drone(Voice voice, Random& noise, std::span<double> loop);

}  // namespace kiln::sound
