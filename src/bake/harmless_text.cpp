#include "bake/harmless_text.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstdint>

namespace kiln {
namespace {

bool steers_a_terminal(std::uint32_t code) {
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return reorders || (code < ' ' && code != '\t' && code != '\n') || (code >= 0x7F && code <= 0x9F);
}

/// The length of the letter that `bytes` start with, or 0 if that is harmful or not UTF-8.
std::size_t harmless_length(std::string_view bytes) {
  constexpr std::array<std::uint32_t, 5> least_of_length = {0, 0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<std::uint8_t>(bytes.front());
  const std::size_t ones = std::countl_one(first);
  const std::size_t length = ones == 0 ? 1 : ones;
  if (ones == 1 || length > 4 || length > bytes.size()) return 0;
  std::uint32_t code = first & (0x7FU >> ones);
  for (const char next : bytes.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  const bool is_letter = code >= least_of_length[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return is_letter && !steers_a_terminal(code) ? length : 0;
}

}  // namespace

std::string harmless_text(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = harmless_length(bytes);
    text += length > 0 ? std::string(bytes.substr(0, length))
                       : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(bytes.front()));
    bytes.remove_prefix(length > 0 ? length : 1);
  }
  return text;
}

}  // namespace kiln
