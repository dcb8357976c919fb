#include "core/digest.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <array>

namespace kiln {
namespace {

Digest chained(Digest before, const void* data, std::size_t size) {
  const XXH128_hash_t part = XXH3_128bits(data, size);
  const std::array<std::uint64_t, 4> both = {before.high, before.low, part.high64, part.low64};
  const XXH128_hash_t hash = XXH3_128bits(both.data(), sizeof both);
  return {hash.high64, hash.low64};
}

}  // namespace

Digest Digest::with(BytesView bytes) const { return chained(*this, bytes.data(), bytes.size()); }
Digest Digest::with(std::string_view text) const { return chained(*this, text.data(), text.size()); }
Digest Digest::with(std::uint64_t number) const { return chained(*this, &number, sizeof number); }
Digest Digest::with(Digest other) const { return chained(*this, &other, sizeof other); }

Digest Digest::with(const Image& image) const {
  return chained(with(image.width()), image.pixels().data(), image.pixels().size_bytes());
}

std::string Digest::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

std::uint64_t file_hash(BytesView bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace kiln
