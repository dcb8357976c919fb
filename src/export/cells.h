#pragma once

#include <optional>
#include <string_view>

#include "spritekiln/atlas.h"

namespace kiln::exports {

/// One of the sprite's cells, back in its untrimmed box, and not premultiplied.
[[nodiscard]] Image whole_frame(const Atlas& atlas, const Sprite& sprite, const Cell& cell);

/// Such as `south-east`. Only a sprite of 2, 4 or 8 headings has these.
[[nodiscard]] std::optional<std::string_view> facing_name(const Sprite& sprite, int heading);

}  // namespace kiln::exports
