// The calls that the PNG writer makes of libdeflate, whose own would take nearly half of the module's budget. This
// uses the fixed codes and the latest match only. A data URL never leaves the page, so a looser fit costs little.
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace {

using Input = std::span<const std::uint8_t>;

constexpr std::size_t shortest_match = 3;
constexpr std::size_t longest_match = 257;  // 258 has a code of its own, which is not worth a branch.
constexpr std::size_t window = 32768;
constexpr unsigned end_of_block = 256;
constexpr int hash_bits = 12;

class BitWriter {
 public:
  explicit BitWriter(std::uint8_t* out) : out_(out) {}

  void put(unsigned value, int bits) {
    pending_ |= value << count_;
    for (count_ += bits; count_ >= 8; count_ -= 8, pending_ >>= 8) *out_++ = static_cast<std::uint8_t>(pending_);
  }

  /// Huffman codes go with their highest bit first.
  void put_code(unsigned code, int bits) {
    while (bits-- > 0) put(code >> bits & 1, 1);
  }

  /// RFC 1951, section 3.2.6.
  void put_symbol(unsigned symbol) {
    if (symbol < 144) return put_code(0x30 + symbol, 8);
    if (symbol < 256) return put_code(0x190 + symbol - 144, 9);
    if (symbol < 280) return put_code(symbol - 256, 7);
    put_code(0xc0 + symbol - 280, 8);
  }

  /// Section 3.2.5: each symbol gives a number's highest bits, and the rest follow as they are.
  void put_match(std::size_t length, std::size_t distance) {
    const auto spare_bits = [](unsigned value, int told) { return std::max<int>(0, std::bit_width(value) - told); };
    const unsigned more = length - shortest_match;
    const int length_bits = spare_bits(more, 3);
    put_symbol(end_of_block + 1 + 4 * length_bits + (more >> length_bits));
    put(more % (1U << length_bits), length_bits);
    const unsigned back = distance - 1;
    const int distance_bits = spare_bits(back, 2);
    put_code(2 * distance_bits + (back >> distance_bits), 5);
    put(back % (1U << distance_bits), distance_bits);
  }

  void finish_byte() { put(0, -count_ & 7); }
  [[nodiscard]] std::uint8_t* end() const { return out_; }

 private:
  std::uint8_t* out_;
  unsigned pending_ = 0;
  int count_ = 0;
};

void put_block(Input data, BitWriter& writer) {
  std::array<std::size_t, 1 << hash_bits> latest{};
  writer.put(0b011, 3);  // The last block, in the fixed codes.
  for (std::size_t at = 0; at < data.size();) {
    const std::size_t most = std::min(longest_match, data.size() - at);
    std::size_t from = at;
    if (most >= shortest_match) {
      const std::uint32_t start = data[at] << 16 | data[at + 1] << 8 | data[at + 2];
      std::swap(from, latest[start * 0x9e3779b1U >> (32 - hash_bits)]);
    }
    std::size_t length = 0;
    while (from < at && at - from <= window && length < most && data[from + length] == data[at + length]) ++length;
    if (length < shortest_match) {
      writer.put_symbol(data[at++]);
    } else {
      writer.put_match(length, at - from);
      at += length;
    }
  }
  writer.put_symbol(end_of_block);
  writer.finish_byte();
}

std::uint32_t adler32(Input data) {
  constexpr std::uint32_t modulus = 65521;
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const std::uint8_t byte : data) {
    low = (low + byte) % modulus;
    high = (high + low) % modulus;
  }
  return high << 16 | low;
}

}  // namespace

struct libdeflate_compressor {};

libdeflate_compressor* libdeflate_alloc_compressor(int /*level*/) { return new libdeflate_compressor; }

void libdeflate_free_compressor(libdeflate_compressor* compressor) { delete compressor; }

/// A byte costs at most 9 bits, alone or in a match.
std::size_t libdeflate_zlib_compress_bound(libdeflate_compressor* /*compressor*/, std::size_t in_nbytes) {
  return in_nbytes + in_nbytes / 8 + 16;
}

std::size_t libdeflate_zlib_compress(libdeflate_compressor* /*compressor*/, const void* in, std::size_t in_nbytes,
                                     void* out, std::size_t /*out_nbytes_avail*/) {
  const Input data(static_cast<const std::uint8_t*>(in), in_nbytes);
  BitWriter writer(static_cast<std::uint8_t*>(out));
  writer.put(0x0178, 16);  // The zlib header.
  put_block(data, writer);
  const std::uint32_t check = adler32(data);
  for (int shift = 24; shift >= 0; shift -= 8) writer.put(check >> shift & 255, 8);
  return writer.end() - static_cast<std::uint8_t*>(out);
}

std::uint32_t libdeflate_crc32(std::uint32_t crc, const void* buffer, std::size_t len) {
  crc = ~crc;
  for (const std::uint8_t byte : Input(static_cast<const std::uint8_t*>(buffer), len)) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xedb88320U;
  }
  return ~crc;
}
