#pragma once

#include <functional>
#include <vector>

#include "bake/store.h"
#include "core/page_note.h"

namespace kiln {

struct Rebaked {
  Baked baked;                  ///< A page that was not painted is an empty image.
  std::vector<PageNote> pages;  ///< One for each page, painted or not.
  Atlas sources;  ///< If it is asked for: each sprite as it is before teams and turning, whatever the options.
};

/// `bake`, for one who may have some of its pages already. A lot whose art is unchanged in `store`, and whose pages are
/// all at hand, is neither loaded nor packed.
[[nodiscard]] Result<Rebaked> rebake(const BakeInput& input, const BakeOptions& options, const Store& store,
                                     const std::function<bool(const PageNote& page)>& is_at_hand,
                                     bool with_sources = false);

}  // namespace kiln
