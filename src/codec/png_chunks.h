#pragma once

#include <functional>
#include <string_view>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln::codec {

inline constexpr std::size_t png_signature_length = 8;
inline constexpr std::uint64_t png_chunk_overhead = 12;

struct PngChunk {
  std::string_view type;
  BytesView data;
  bool intact = true;  ///< Its CRC is right.
};

/// Visits each chunk before the end marker. A wrong CRC is an error only where the pixels depend on the chunk.
/// `format` names the file in such an error.
[[nodiscard]] Result<void> each_png_chunk(BytesView file, std::string_view format,
                                          const std::function<Result<void>(const PngChunk&)>& visit);

}  // namespace kiln::codec
