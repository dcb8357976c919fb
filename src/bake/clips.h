#pragma once

#include <vector>

#include "bake/sheet_art.h"
#include "bake/sheet_parts.h"

namespace kiln {

/// A sheet as one sprite uses it.
struct UsedSheet {
  const SheetFile* file = nullptr;
  const cleaning::Reading* reading = nullptr;
  SheetHints hints;
  double resize = 1;
  Recording recording;
};

/// One animation seen from one side.
struct Side {
  int sheet = 0;  ///< Among the footage's.
  Sequence run;   ///< Less any drawing that its sequence drops, if that would spoil the size or place of the rest.
  std::vector<int> played;  ///< The drawings in the order of its sequence.
};

/// What one heading shows.
struct View {
  int side = 0;  ///< Among the clip's.
  bool flipped = false;
};

/// One animation from every side that was painted, each with as many frames.
using Sides = std::vector<Side>;

/// The drawings of one sprite.
struct Footage {
  std::vector<UsedSheet> sheets;
  std::vector<Sides> clips;  ///< One for each of the entry's `anims`, or one in all where it has none.
};

/// The hints with which a character's sheet is read, for this one of its animations.
[[nodiscard]] SheetHints hints_in_cast(const SpriteEntry& entry, const AnimEntry& anim, const SheetFile& file);

/// The frames of `anim` on a sheet that has been read, from each side that it shows.
[[nodiscard]] Result<std::vector<Sequence>> runs_on(const cleaning::Reading& sheet, const Recording& recording,
                                                    const SpriteEntry& entry, const AnimEntry& anim, int thing);

/// Reads the job's sheets, and finds on them the thing with this place among its entry's keys.
[[nodiscard]] Result<Footage> find_footage(const SheetJob& work, int thing);

/// A view of the clip for each heading. A facing that is neither painted nor mirrored takes the nearest, with a
/// warning.
[[nodiscard]] std::vector<View> views_of(const SheetJob& work, const Sides& clip, const AnimEntry* anim, int headings);

}  // namespace kiln
