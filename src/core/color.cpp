#include "spritekiln/color.h"

#include <fmt/core.h>

#include <charconv>

namespace kiln {

std::optional<Rgba> parse_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  if (text.size() == 3) return rgb(((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11);
  if (text.size() == 6) return rgb(value);
  if (text.size() != 8) return std::nullopt;
  Rgba color = rgb(value >> 8);
  color.a = static_cast<std::uint8_t>(value);
  return color;
}

std::string to_hex(Rgba color) {
  const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
  return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

}  // namespace kiln
