#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritekiln/image.h"

namespace kiln {

/// All that `atlas.json` and most exports say of a page.
struct PageNote {
  Size size;
  std::uint64_t hash = 0;  ///< `pixel_hash`

  bool operator==(const PageNote&) const = default;
};

[[nodiscard]] inline std::vector<PageNote> notes_of(std::span<const Image> pages) {
  std::vector<PageNote> notes;
  notes.reserve(pages.size());
  for (const Image& page : pages) notes.push_back({page.size(), pixel_hash(page)});
  return notes;
}

}  // namespace kiln
