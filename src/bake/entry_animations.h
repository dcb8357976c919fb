#pragma once

#include <span>
#include <vector>

#include "bake/recording.h"
#include "manifest/description.h"
#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

/// `own` are the program's animations, if there is a program. They give the pace wherever the entry does not.
/// An error's `field` is one of the entry's.
namespace kiln {

/// Whether an animation is named as a death.
[[nodiscard]] bool says_death(std::string_view name);

/// Whether it is named as what goes on and on, such as a walk.
[[nodiscard]] bool says_cycle(std::string_view name);

/// The members of `all` in the order of a `sequence`, or all of them where that is empty.
[[nodiscard]] std::vector<int> picked(const std::vector<int>& all, const std::vector<int>& sequence);

/// Refuses edits of a frame that an animation of so many lacks. `owner` is how the names of their fields begin.
[[nodiscard]] Result<void> check_edits(const FrameEdits& edits, std::size_t frames, const std::string& owner);

/// One of the entry's `anims`, showing these `frames`, which are these `drawings` of the file with this `recording`.
/// Both are in the order of its sequence. Refuses durations that do not match them.
[[nodiscard]] Result<Animation> entry_animation(const SpriteEntry& entry, const AnimEntry& anim,
                                                std::vector<int> frames, std::span<const Animation> own,
                                                const Recording& recording, std::span<const int> drawings);

/// The entry's `anims` over art with this many frames in each of its `rows`. Refuses a range or row past the end.
[[nodiscard]] Result<std::vector<Animation>> ranged_animations(const SpriteEntry& entry, const std::vector<int>& rows,
                                                               std::span<const Animation> own,
                                                               const Recording& recording = {});

/// For an entry with no `anims`: the program's `own` animations, or else one named `default`, at the entry's `fps`.
/// Where the art has not the program's number of frames, each keeps its name and pace, and plays all of them.
/// The first takes the entry's `play` and `durations`.
[[nodiscard]] Result<std::vector<Animation>> inherited_animations(const SpriteEntry& entry, int frames,
                                                                  std::span<const Animation> own, int own_frames);

/// For an entry with no `anims`, whose frames are all those of a file that times them: the file's tags, or else the
/// program's `own` animations or the file's one, at the file's pace.
[[nodiscard]] Result<std::vector<Animation>> recorded_animations(const SpriteEntry& entry, const Recording& recording,
                                                                 std::span<const Animation> own, int own_frames);

/// For a program that stands in for a sheet: an animation for each of the entry's `anims`, so that the game finds
/// every name. The entry counts the sheet's frames, so the program's animation of the same name comes first.
[[nodiscard]] std::vector<Animation> stand_in_animations(const SpriteEntry& entry, int frames,
                                                         std::span<const Animation> own);

/// The lower, the likelier an animation of this name is to show the character standing.
[[nodiscard]] int unrest_of(std::string_view name);

/// The index of the one among `anims` that is likeliest to show the character standing.
[[nodiscard]] std::size_t resting_animation(std::span<const AnimEntry> anims);

}  // namespace kiln
