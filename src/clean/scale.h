#pragma once

#include "spritekiln/image.h"

namespace kiln::cleaning {

/// The exact area average, except that team paint is never blended with other colours, which would leave pink.
[[nodiscard]] Image scale_painting(const Image& source, Size size);

/// Each pixel takes one of the colours that it covers, alpha stays hard, and an outline stays unbroken.
[[nodiscard]] Image scale_crisply(const Image& source, Size size);

}  // namespace kiln::cleaning
