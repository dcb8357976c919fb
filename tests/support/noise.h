#pragma once

#include <bit>

#include "spritekiln/image.h"
#include "spritekiln/random.h"

namespace kiln::test {

/// Every sample is random, alpha too.
inline Image noise(int width, int height, std::uint32_t seed = 1) {
  Random random(seed);
  Image image(width, height);
  for (Rgba& pixel : image.pixels()) pixel = std::bit_cast<Rgba>(random.next_bits());
  return image;
}

inline Image made_opaque(Image image) {
  for (Rgba& pixel : image.pixels()) pixel.a = 255;
  return image;
}

}  // namespace kiln::test
