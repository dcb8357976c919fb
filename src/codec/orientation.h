#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "spritekiln/image.h"

namespace kiln::codec {

inline constexpr std::string_view exif_mark("Exif\0\0", 6);

/// How stored rows must be placed for the picture to stand upright. The default leaves them as they are.
struct Orientation {
  bool transposed = false;  ///< Stored rows become columns.
  bool rows_backwards = false;
  bool last_row_first = false;

  [[nodiscard]] Size upright(Size stored) const { return transposed ? Size{stored.h, stored.w} : stored; }
  /// Puts stored row `y` where it belongs in `image`, which has the upright size.
  void place_row(std::span<const Rgba> row, int y, Image& image) const;
  /// Makes stored frames upright.
  void turn(std::span<Image> frames) const;
  bool operator==(const Orientation&) const = default;
};

/// From an EXIF block, with or without the mark that starts a JPEG's. Nothing when it has no valid orientation.
[[nodiscard]] std::optional<Orientation> exif_orientation(BytesView block);

}  // namespace kiln::codec
