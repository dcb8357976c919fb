#pragma once

#include "spritekiln/codec.h"

namespace kiln::codec {

/// One layer, a tag for each animation, and slices for the pivot, the mount and the markers. `decode_clip` gives them
/// back. An animation that is not a run of frames, or times a frame unlike an earlier one, gets frames of its own at
/// the end, which are linked to the originals.
[[nodiscard]] Result<Bytes> encode_aseprite(const Clip& clip);

}  // namespace kiln::codec
