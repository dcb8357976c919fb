#pragma once

#include "bake/sheet_art.h"

/// What is done to frames that are baked but for their headings and teams.
namespace kiln {

/// Turns the frames of each sheet that says which way it faces. False when none had to be.
bool turn_to_face_up(const SpriteEntry& entry, Art& art, Masters& masters);

/// Applies each animation's `adjust`, and the `resize` of a sprite that is no character. An adjusted frame is a new one
/// if another animation plays it too. The frame grows to hold them, and the pivot and mount stay on the art.
[[nodiscard]] Result<void> adjust_frames(const SheetJob& work, Art& art);

}  // namespace kiln
