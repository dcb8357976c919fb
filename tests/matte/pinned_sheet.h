#pragma once

#include <fmt/core.h>

#include <string>

#include "spritekiln/image.h"

/// pinned_sheet.js does the same, for WebAssembly.
namespace kiln::test {

/// Two outlined rings with a glow, on a noisy green.
inline Image pinned_sheet() {
  Image sheet(160, 96);
  std::uint32_t state = 1;
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) {
      const int away = (x % 80 - 40) * (x % 80 - 40) + (y - 48) * (y - 48);
      const int glow = std::max(0, 1300 - away) / 4;
      Rgba color{static_cast<std::uint8_t>(20 + glow % 200), 220, 40, 255};
      if (away > 100 && away < 730) color = {30, 24, 40, 255};
      if (away > 170 && away < 580) color = {200, static_cast<std::uint8_t>(40 + y), 60, 255};
      if (away <= 100) color = {20, 220, 40, 255};
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        state = state * 1664525 + 1013904223;
        color.*channel += state >> 29;
      }
      sheet.at(x, y) = color;
    }
  }
  return sheet;
}

/// FNV-1a of 32 bits.
inline std::string hash_of(const std::vector<Image>& frames) {
  std::uint32_t hash = 0x811c9dc5;
  for (const Image& frame : frames) {
    for (const std::byte byte : std::as_bytes(frame.pixels()))
      hash = (hash ^ std::to_integer<unsigned>(byte)) * 0x01000193;
  }
  return fmt::format("{:08x}", hash);
}

}  // namespace kiln::test
