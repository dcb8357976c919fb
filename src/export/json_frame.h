#pragma once

#include <string>

#include "export/catalog.h"

/// The JSON that Phaser, PixiJS and Aseprite have in common.
namespace kiln::exports {

/// A frame's members from `frame` to `sourceSize`, then its `mount` if it has one.
[[nodiscard]] std::string frame_members(const Frame& frame);

/// The pivot as an object of fractions of the box.
[[nodiscard]] std::string anchor_object(const Sprite& sprite);

/// The members `image`, `format` and `size` of a page.
[[nodiscard]] std::string page_members(const Atlas& atlas, std::size_t page);

}  // namespace kiln::exports
