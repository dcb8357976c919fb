#pragma once

#include <cstdint>
#include <string_view>

namespace kiln {

/// 32-bit FNV-1a over the UTF-16 code units of UTF-8 `text`, as JavaScript's `charCodeAt` loop gives it.
/// A byte that is not valid UTF-8 counts as U+FFFD.
[[nodiscard]] std::uint32_t hash_text(std::string_view text);

/// A seeded stream of numbers (mulberry32), the same on every machine.
class Random {
 public:
  explicit constexpr Random(std::uint32_t seed) : state_(seed) {}
  explicit Random(std::string_view seed) : state_(hash_text(seed)) {}

  constexpr std::uint32_t next_bits() {
    state_ += 0x6D2B79F5U;
    std::uint32_t mixed = (state_ ^ (state_ >> 15)) * (state_ | 1U);
    mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61U);
    return mixed ^ (mixed >> 14);
  }
  /// In [0, 1).
  constexpr double next() { return next_bits() / 4294967296.0; }
  /// In [low, high).
  constexpr double real(double low, double high) { return low + (high - low) * next(); }
  /// From `low` to `high`, both included.
  constexpr int integer(int low, int high) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>((next_bits() * count) >> 32));
  }

 private:
  std::uint32_t state_;
};

}  // namespace kiln
