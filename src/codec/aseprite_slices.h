#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spritekiln/codec.h"

/// Aseprite's slices as a pivot, a mount, points and hitboxes, and back. A slice is whole pixels, so we keep the exact
/// places in its user data, where they count for as long as nobody has moved it.
namespace kiln::codec::aseprite {

struct Slice {
  /// It holds from its frame until the next key. One with no size hides the slice.
  struct Key {
    int frame = 0;
    Rect bounds;
    Point pivot;  ///< From the corner of `bounds`.
    bool operator==(const Key&) const = default;
  };

  std::string name;
  bool has_pivot = false;
  bool is_nine_patch = false;
  std::vector<Key> keys;  ///< At least one.
  std::string text;       ///< Its user data.
};

/// Gives a clip that has its frames what its `slices` say.
void read_slices(const std::vector<Slice>& slices, Clip& clip);

/// `shown` has the clip's frame for each of the file's.
[[nodiscard]] std::vector<Slice> slices_of(const Clip& clip, const std::vector<int>& shown);

}  // namespace kiln::codec::aseprite
