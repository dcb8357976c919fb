#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/pixel.h"
#include "spritekiln/color.h"

namespace kiln::png {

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

  [[nodiscard]] const Palette& colors() const { return colors_; }

 private:
  static constexpr int slot_bits = 12;  // Sixteen slots for each colour, so a second probe is rare.
  static constexpr std::uint32_t golden_ratio = 0x9E3779B1U;

  std::array<std::uint16_t, 1 << slot_bits> slots_{};  // A colour's index plus one, or 0 when free.
  Palette colors_;
};

}  // namespace kiln::png
