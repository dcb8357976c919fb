#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "spritekiln/sound.h"

namespace kiln {

/// The loudest sample in each of `count` stretches, from 0 to `full`, to draw a waveform by.
[[nodiscard]] inline std::vector<int> peaks_of(const Sound& sound, std::size_t count, int full) {
  std::vector<int> peaks(count);
  for (std::size_t at = 0; at < sound.samples.size(); ++at) {
    int& peak = peaks[std::uint64_t{at} * count / sound.samples.size()];
    peak = std::max(peak, std::abs(sound.samples[at]) * full / INT16_MAX);
  }
  return peaks;
}

}  // namespace kiln
