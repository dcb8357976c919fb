#pragma once

#include "spritekiln/image.h"

namespace kiln::video {

/// Smooths away the ripples that a codec leaves on a plain ground beside the subject, which the matte would keep as
/// specks in one frame and not in the next.
void calm_ringing(Image& pose);

}  // namespace kiln::video
