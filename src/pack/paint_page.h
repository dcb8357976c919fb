#pragma once

#include <span>

#include "pack/layout.h"
#include "pack/pages.h"
#include "pack/slot.h"

namespace kiln {

[[nodiscard]] Image paint_page(const PageLayout& layout, std::span<const CellArt> arts, const PackOptions& options);

/// Shows `stream` the same pixels, and holds only a few shelves of them at a time.
void stream_page(const PageLayout& layout, std::span<const CellArt> arts, const PackOptions& options,
                 const PageStream& stream);

}  // namespace kiln
