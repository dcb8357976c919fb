#pragma once

#include "spritekiln/color.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln {

/// Reads a PNG, a JPEG or a still WebP, told by content. The result holds the stored samples, rounded to 8 bits:
/// gamma and colour profiles are ignored, and a JPEG is turned as its EXIF orientation says.
/// A damaged file is refused whole, and so is an animation.
[[nodiscard]] Result<Image> decode_image(BytesView file);

/// The PNG file of `image`, which has at least one pixel. It is indexed when 256 colours are enough.
/// Every pixel with alpha 0 keeps its colour, so decoding gives back exactly `image`.
[[nodiscard]] Bytes encode_png(ImageView image);

/// Reads a GIMP palette (`.gpl`), one hex colour a line (`.hex`), or the visible colours of an image, told by content.
/// Gives from 1 to 256 distinct opaque colours, in the order in which they first appear.
[[nodiscard]] Result<Palette> parse_palette(BytesView file);

}  // namespace kiln
