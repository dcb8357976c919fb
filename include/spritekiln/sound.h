#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "spritekiln/image.h"

namespace kiln {

/// One channel of sound.
struct Sound {
  std::string key;
  int rate = 44'100;  ///< Samples a second.
  bool loop = false;  ///< Its end joins its start.
  std::vector<std::int16_t> samples;
  bool operator==(const Sound&) const = default;
};

/// The sound as a 16-bit WAV file. A loop is marked as one, for the engines that read that.
[[nodiscard]] Bytes encode_wav(const Sound& sound);

}  // namespace kiln
