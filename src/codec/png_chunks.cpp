#include "codec/png_chunks.h"

#include <libdeflate.h>

#include <array>

#include "codec/bytes.h"
#include "codec/decoders.h"

namespace kiln::codec {
namespace {

constexpr std::array<std::string_view, 7> pixel_chunks = {"IHDR", "PLTE", "IDAT", "tRNS", "acTL", "fcTL", "fdAT"};

std::uint32_t chunk_crc(std::string_view type, BytesView data) {
  return libdeflate_crc32(libdeflate_crc32(0, type.data(), type.size()), data.data(), data.size());
}

/// Where the damage is in the type itself, the stated CRC still tells what the chunk was.
bool bears_on_pixels(const PngChunk& chunk, std::uint32_t stated_crc) {
  const bool critical = (chunk.type.front() & 0x20) == 0;
  return critical || std::ranges::any_of(pixel_chunks, [&](std::string_view type) {
           return type == chunk.type || chunk_crc(type, chunk.data) == stated_crc;
         });
}

}  // namespace

Result<void> each_png_chunk(BytesView file, std::string_view format,
                            const std::function<Result<void>(const PngChunk&)>& visit) {
  for (BytesView rest = file.subspan(png_signature_length);;) {
    const std::uint64_t length = number_at(rest, 0, 4, ByteOrder::big);
    if (rest.size() < png_chunk_overhead + length) return fail_truncated(format);
    PngChunk chunk{as_text(rest.subspan(4, 4)), rest.subspan(8, length)};
    const std::uint32_t stated_crc = number_at(rest, 8 + length, 4, ByteOrder::big);
    chunk.intact = chunk_crc(chunk.type, chunk.data) == stated_crc;
    if (!chunk.intact && bears_on_pixels(chunk, stated_crc)) return fail_damaged(format, "CRC error");
    if (chunk.type == "IEND") return {};
    if (Result<void> visited = visit(chunk); !visited) return visited;
    rest = rest.subspan(png_chunk_overhead + length);
  }
}

}  // namespace kiln::codec
