#pragma once

#include "spritekiln/image.h"

namespace kiln::test {

/// A valid PNG's pixels, read in plain loops from the specification. It shares nothing with libpng.
Image read_png_plainly(BytesView file);

}  // namespace kiln::test
