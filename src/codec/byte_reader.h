#pragma once

#include "codec/bytes.h"

namespace kiln::codec {

/// Reads little-endian fields in order. Past the end it gives zeros and empty views, and remembers that it did.
class ByteReader {
 public:
  explicit ByteReader(BytesView bytes) : rest_(bytes) {}

  BytesView take(std::size_t length) {
    overran_ = overran_ || length > rest_.size();
    if (overran_) return rest_ = {};
    const BytesView taken = rest_.first(length);
    rest_ = rest_.subspan(length);
    return taken;
  }
  BytesView take_rest() { return take(rest_.size()); }
  std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
  int u16() { return static_cast<int>(number(2)); }
  int i16() { return static_cast<std::int16_t>(number(2)); }
  std::uint32_t u32() { return number(4); }
  int i32() { return static_cast<std::int32_t>(number(4)); }
  /// Its length comes first, in 16 bits.
  std::string_view text() { return as_text(take(u16())); }

  [[nodiscard]] bool overran() const { return overran_; }

 private:
  std::uint32_t number(std::size_t length) { return number_at(take(length), 0, length, ByteOrder::little); }

  BytesView rest_;
  bool overran_ = false;
};

}  // namespace kiln::codec
