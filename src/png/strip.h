#pragma once

#include <string_view>
#include <vector>

#include "spritekiln/image.h"

namespace kiln::png {

/// The chunk in which a strip records its width, its height and its number of frames, in four bytes each. The name
/// tells an editor to drop it when the pixels change, and the size shows up one that does not.
inline constexpr std::string_view strip_chunk = "skFR";

/// The PNG file of equal, finished frames side by side, with that record. Each frame is freed once it is read, so a
/// large strip is never in memory twice.
[[nodiscard]] Bytes encode_strip(std::vector<Image> frames);

}  // namespace kiln::png
