#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spritekiln/image.h"

namespace kiln {

/// `prefix`, and then `bytes` in base64.
[[nodiscard]] std::string to_base64(BytesView bytes, std::string prefix = {});

/// Takes line breaks, and needs no padding.
[[nodiscard]] std::optional<Bytes> from_base64(std::string_view text);

}  // namespace kiln
