#pragma once

#include <string_view>

#include "spritekiln/codec.h"

namespace kiln::codec {

/// The picture that a reader which knows nothing of animation sees.
[[nodiscard]] Result<Image> decode_still_png(BytesView file);
[[nodiscard]] Result<Clip> decode_apng(BytesView file);
[[nodiscard]] bool is_apng(BytesView file);

[[nodiscard]] Result<Clip> decode_png(BytesView file);
[[nodiscard]] Result<Clip> decode_jpeg(BytesView file);
[[nodiscard]] Result<Clip> decode_webp(BytesView file);
[[nodiscard]] Result<Clip> decode_gif(BytesView file);
[[nodiscard]] Result<Clip> decode_aseprite(BytesView file);

/// What `decode_image` gives, with its warnings.
[[nodiscard]] Result<Clip> decode_one_frame(BytesView file);

[[nodiscard]] bool is_aseprite(BytesView file);

/// Whether the file starts as an image of any format that we know, read or not.
[[nodiscard]] bool looks_like_image(BytesView file);

[[nodiscard]] tl::unexpected<Diagnostic> fail_truncated(std::string_view format);
[[nodiscard]] tl::unexpected<Diagnostic> fail_damaged(std::string_view format, std::string_view detail);

}  // namespace kiln::codec
