#pragma once

#include <optional>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/color.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln {

/// The frames of a file, as a viewer shows them, and how they play.
struct Clip {
  std::vector<Image> frames;   ///< From 1 to 1,024, all of one size.
  std::vector<int> durations;  ///< Milliseconds, one for each frame. Empty for a still image.
  /// An Aseprite file's tags, or else one named `default`. Empty for a still image.
  std::vector<Animation> animations;
  std::optional<Position> pivot;     ///< That of an Aseprite file's first slice to have one, in the frame's pixels.
  std::vector<Diagnostic> warnings;  ///< What had to be guessed or renamed. They name no file.
  /// For a PNG that `clean` wrote, how many finished frames lie side by side in its one picture. Otherwise 0.
  int strip_frames = 0;
  std::optional<Position> mount;  ///< An Aseprite file's slice of that name.
  std::vector<Marker> markers;    ///< Its other slices, each with a place for each frame.
  bool operator==(const Clip&) const = default;
};

/// Reads a PNG, JPEG, WebP, GIF or Aseprite file, still or animated, told by content. The frames hold the stored
/// samples, rounded to 8 bits: gamma and colour profiles are ignored, and they are turned as an EXIF orientation says.
/// A file whose pixels are damaged is refused whole, and so is one that needs a feature which we lack.
[[nodiscard]] Result<Clip> decode_clip(BytesView file);

/// The one frame that `decode_clip` gives. A file with more is refused.
[[nodiscard]] Result<Image> decode_image(BytesView file);

/// The PNG file of `image`, which has at least one pixel. It is indexed when 256 colours are enough.
/// Every pixel with alpha 0 keeps its colour, so decoding gives back exactly `image`.
[[nodiscard]] Bytes encode_png(ImageView image);

/// Reads a GIMP palette (`.gpl`), one hex colour a line (`.hex`), or the visible colours of an image, told by content.
/// Gives from 1 to 256 distinct opaque colours, in the order in which they first appear.
[[nodiscard]] Result<Palette> parse_palette(BytesView file);

}  // namespace kiln
