#include "core/base64.h"

#include <array>

namespace kiln {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<int, 256> digit_values = [] {
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; value < 64; ++value) values[static_cast<unsigned char>(base64_digits[value])] = value;
  return values;
}();

}  // namespace

std::string to_base64(BytesView bytes, std::string prefix) {
  std::string text = std::move(prefix);
  text.reserve(text.size() + (bytes.size() + 2) / 3 * 4);
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
    std::uint32_t group = 0;
    for (std::size_t index = 0; index < count; ++index) group |= bytes[at + index] << (16 - 8 * index);
    for (std::size_t index = 0; index < 4; ++index)
      text += index <= count ? base64_digits[group >> (18 - 6 * index) & 63] : '=';
  }
  return text;
}

std::optional<Bytes> from_base64(std::string_view text) {
  Bytes bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  std::uint32_t group = 0;
  int bits = 0;
  for (const unsigned char letter : text.substr(0, text.find('='))) {
    if (letter == '\n' || letter == '\r') continue;
    if (digit_values[letter] < 0) return std::nullopt;
    group = (group & 0xFF) << 6 | digit_values[letter];
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes.push_back(static_cast<std::uint8_t>(group >> bits));
  }
  return bytes;
}

}  // namespace kiln
