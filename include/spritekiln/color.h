#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// Stored samples with straight alpha. Colour under alpha 0 means nothing.
struct Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;
  bool operator==(const Rgba&) const = default;
};

/// The opaque colour 0xRRGGBB.
[[nodiscard]] constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
          255};
}

/// Reads `#rgb`, `#rrggbb` or `#rrggbbaa` in either case. The `#` is optional.
[[nodiscard]] std::optional<Rgba> parse_color(std::string_view text);

/// `#rrggbb`, or `#rrggbbaa` for a colour that is not opaque.
[[nodiscard]] std::string to_hex(Rgba color);

using Palette = std::vector<Rgba>;

/// DawnBringer's 32 colours (Richard Fhager), in their usual order.
inline constexpr std::array<Rgba, 32> db32 = {
    rgb(0x000000), rgb(0x222034), rgb(0x45283c), rgb(0x663931), rgb(0x8f563b), rgb(0xdf7126), rgb(0xd9a066),
    rgb(0xeec39a), rgb(0xfbf236), rgb(0x99e550), rgb(0x6abe30), rgb(0x37946e), rgb(0x4b692f), rgb(0x524b24),
    rgb(0x323c39), rgb(0x3f3f74), rgb(0x306082), rgb(0x5b6ee1), rgb(0x639bff), rgb(0x5fcde4), rgb(0xcbdbfc),
    rgb(0xffffff), rgb(0x9badb7), rgb(0x847e87), rgb(0x696a6a), rgb(0x595652), rgb(0x76428a), rgb(0xac3232),
    rgb(0xd95763), rgb(0xd77bba), rgb(0x8f974a), rgb(0x8a6f30)};

/// The paint that stands for a team's colour, dark to bright.
inline constexpr std::array<Rgba, 3> team_magenta = {rgb(0x990099), rgb(0xff00ff), rgb(0xff66ff)};

struct Team {
  std::string name;
  Rgba color;
  bool operator==(const Team&) const = default;
};

}  // namespace kiln
