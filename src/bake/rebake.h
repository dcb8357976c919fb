#pragma once

#include <functional>
#include <vector>

#include "bake/store.h"
#include "core/page_note.h"

namespace kiln {

struct Rebaked {
  Baked baked;                  ///< A page that was not painted is an empty image.
  std::vector<PageNote> pages;  ///< One for each page, painted or not.
};

/// `bake`, for one who may have some of its pages already. A lot whose art is unchanged in `store`, and whose pages are
/// all at hand, is neither loaded nor packed.
[[nodiscard]] Result<Rebaked> rebake(const BakeInput& input, const BakeOptions& options, const Store& store,
                                     const std::function<bool(const PageNote& page)>& is_at_hand);

}  // namespace kiln
