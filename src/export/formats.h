#pragma once

#include <span>
#include <string_view>

#include "core/page_note.h"
#include "spritekiln/export.h"

namespace kiln {

/// Whether a format copies cells out of the pages. The others only name the pages.
[[nodiscard]] bool needs_pixels(std::string_view format);

/// As the public one. Unless the format `needs_pixels`, the atlas's pages may be empty images.
[[nodiscard]] Result<Export> export_atlas(const Atlas& atlas, std::span<const PageNote> pages, std::string_view format);

}  // namespace kiln
