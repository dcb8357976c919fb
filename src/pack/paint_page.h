#pragma once

#include <span>

#include "pack/layout.h"
#include "pack/pages.h"
#include "pack/slot.h"

namespace kiln {

/// The page, or with a `stream` that is set, an empty image.
[[nodiscard]] Image paint_page(const PageLayout& layout, std::span<const CellArt> arts, const PackOptions& options,
                               const PageStream& stream);

}  // namespace kiln
