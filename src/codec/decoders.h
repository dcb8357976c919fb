#pragma once

#include <string_view>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln::codec {

[[nodiscard]] Result<Image> decode_png(BytesView file);
[[nodiscard]] Result<Image> decode_jpeg(BytesView file);
[[nodiscard]] Result<Image> decode_webp(BytesView file);

/// Whether the file starts as an image of any format that we know, read or not.
[[nodiscard]] bool looks_like_image(BytesView file);

[[nodiscard]] tl::unexpected<Diagnostic> fail_truncated(std::string_view format);
[[nodiscard]] tl::unexpected<Diagnostic> fail_damaged(std::string_view format, std::string_view detail);
[[nodiscard]] tl::unexpected<Diagnostic> fail_animated(std::string_view format);

}  // namespace kiln::codec
