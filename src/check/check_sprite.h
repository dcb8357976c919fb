#pragma once

#include "bake/assemble.h"
#include "check/finding.h"
#include "manifest/description.h"

namespace kiln::check {

/// The findings have no key. `entry` is null for a program that the manifest does not name.
[[nodiscard]] Findings check_sprite(const Atlas& atlas, const Art& art, const SpriteEntry* entry);

/// Names the file, facing, animation and step of the art's picture with this index, by heading and then frame.
void locate(Finding& finding, const Sprite& sprite, const Art& art, int picture);

}  // namespace kiln::check
