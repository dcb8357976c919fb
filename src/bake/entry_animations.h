#pragma once

#include <span>
#include <vector>

#include "manifest/description.h"
#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

namespace kiln {

/// The entry's `anims` over art of `frames` frames. Refuses a range past the end.
/// `own` are the program's animations, if there is a program. They give the pace wherever the entry does not.
[[nodiscard]] Result<std::vector<Animation>> ranged_animations(const SpriteEntry& entry, int frames,
                                                               std::span<const Animation> own);

/// For an entry with no `anims`: the program's `own` animations, or else one named `default`, at the entry's `fps`.
/// Where the art has not the program's number of frames, each keeps its name and pace, and plays all of them.
[[nodiscard]] std::vector<Animation> inherited_animations(const SpriteEntry& entry, int frames,
                                                          std::span<const Animation> own, int own_frames);

/// For a program that stands in for a sheet: an animation for each of the entry's `anims`, so that the game finds
/// every name. The ranges count the sheet's frames, so the program's animation of the same name comes first.
[[nodiscard]] std::vector<Animation> stand_in_animations(const SpriteEntry& entry, int frames,
                                                         std::span<const Animation> own);

}  // namespace kiln
