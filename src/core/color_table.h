#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/pixel.h"
#include "spritekiln/color.h"

namespace kiln {

/// Numbers colours in the order in which they first appear, up to the most that a byte can tell apart.
class ColorTable {
 public:
  static constexpr std::size_t capacity = 256;

  /// Nothing when the colour is new and the table is full.
  [[nodiscard]] std::optional<std::uint8_t> index_of(Rgba color) {
    std::uint32_t slot = (bits_of(color) * golden_ratio) >> (32 - slot_bits);
    for (; slots_[slot] != 0; slot = (slot + 1) % slots_.size()) {
      if (colors_[slots_[slot] - 1] == color) return static_cast<std::uint8_t>(slots_[slot] - 1);
    }
    if (colors_.size() == capacity) return std::nullopt;
    colors_.push_back(color);
    slots_[slot] = static_cast<std::uint16_t>(colors_.size());
    return static_cast<std::uint8_t>(colors_.size() - 1);
  }

  /// Writes the index of each of `width` pixels. False when the table fills first.
  [[nodiscard]] bool index_row(const Rgba* row, int width, std::uint8_t* out) {
    for (int x = 0; x < width;) {
      const std::optional<std::uint8_t> index = index_of(row[x]);
      if (!index) return false;
      for (const std::uint32_t run = bits_of(row[x]); x < width && bits_of(row[x]) == run; ++x) out[x] = *index;
    }
    return true;
  }

  [[nodiscard]] const Palette& colors() const { return colors_; }

 private:
  static constexpr int slot_bits = 12;  // Sixteen slots for each colour, so a second probe is rare.
  static constexpr std::uint32_t golden_ratio = 0x9E3779B1U;

  std::array<std::uint16_t, 1 << slot_bits> slots_{};  // A colour's index plus one, or 0 when free.
  Palette colors_;
};

}  // namespace kiln
