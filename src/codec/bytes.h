#pragma once

#include <cstdint>
#include <string_view>

#include "spritekiln/image.h"

namespace kiln::codec {

[[nodiscard]] inline std::string_view as_text(BytesView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline bool has_at(BytesView bytes, std::size_t offset, std::string_view mark) {
  return offset <= bytes.size() && as_text(bytes).substr(offset).starts_with(mark);
}

enum class ByteOrder : std::uint8_t { big, little };

/// The unsigned number in `length` bytes at `offset`, or 0 when it runs past the end.
[[nodiscard]] inline std::uint32_t number_at(BytesView bytes, std::size_t offset, std::size_t length, ByteOrder order) {
  if (offset > bytes.size() || length > bytes.size() - offset) return 0;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < length; ++i) {
    value = value << 8 | bytes[offset + (order == ByteOrder::big ? i : length - 1 - i)];
  }
  return value;
}

}  // namespace kiln::codec
