#include "wasm/runtime/checksum.h"

#include <algorithm>
#include <array>
#include <vector>

#include "wasm/door/host.h"

namespace kiln::wasm {

Digest checksum_of(std::string_view topic) {
  using Lanes [[gnu::vector_size(16)]] = std::uint64_t;
  constexpr std::size_t piece_bytes = 1 << 16;
  std::vector<Lanes> piece(piece_bytes / sizeof(Lanes));
  const std::span room(reinterpret_cast<std::uint8_t*>(piece.data()), piece_bytes);
  Digest digest;
  while (const std::optional<std::size_t> size = ask_into(topic, room)) {
    const std::size_t count = (*size + sizeof(Lanes) - 1) / sizeof(Lanes);
    std::ranges::fill(room.first(count * sizeof(Lanes)).subspan(*size), 0);
    // Fletcher's sums: the second sees a change of order.
    Lanes plain{};
    Lanes weighted{};
#pragma GCC unroll 8
    for (const Lanes words : std::span(piece).first(count)) weighted += plain += words;
    const std::array<std::uint64_t, 5> sums = {plain[0], plain[1], weighted[0], weighted[1], *size};
    digest = digest.with(BytesView(reinterpret_cast<const std::uint8_t*>(sums.data()), sizeof sums));
  }
  return digest;
}

}  // namespace kiln::wasm
