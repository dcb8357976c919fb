#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "spritekiln/image.h"

namespace kiln {

/// 128 bits of XXH3, which stand for some content. Chain several parts with `Digest{}.with(a).with(b)`.
struct Digest {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  /// Where one part ends and the next begins counts too.
  [[nodiscard]] Digest with(BytesView bytes) const;
  [[nodiscard]] Digest with(std::string_view text) const;
  [[nodiscard]] Digest with(std::uint64_t number) const;
  [[nodiscard]] Digest with(Digest other) const;
  [[nodiscard]] Digest with(const Image& image) const;

  [[nodiscard]] std::string hex() const;
  auto operator<=>(const Digest&) const = default;
};

/// XXH3 (64 bits) of a file.
[[nodiscard]] std::uint64_t file_hash(BytesView bytes);

}  // namespace kiln
