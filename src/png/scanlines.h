#pragma once

#include <cstdint>
#include <optional>

#include "spritekiln/image.h"

namespace kiln::png {

/// The values are the format's own.
enum class ColorType : std::uint8_t { rgb = 2, indexed = 3, rgba = 6 };
enum class Filter : std::uint8_t { none = 0, sub = 1, up = 2, paeth = 4 };

/// An image as PNG compresses it: each row is a filter byte, then 8-bit samples.
struct Scanlines {
  ColorType type = ColorType::rgba;
  Palette palette;  ///< Only when indexed.
  Bytes data;
};

/// Nothing when the image has more than 256 colours.
[[nodiscard]] std::optional<Scanlines> indexed_scanlines(ImageView image);

/// `type` is `rgb` or `rgba`.
[[nodiscard]] Scanlines direct_scanlines(ImageView image, ColorType type, Filter filter);

/// Filters one of several images that stand side by side. `left` is the column before it, or empty for the first.
/// The samples of its first row go to `out`, and each further row's `stride` bytes on.
void filter_columns(ImageView image, ImageView left, ColorType type, Filter filter, std::uint8_t* out,
                    std::size_t stride);

[[nodiscard]] constexpr int channels_of(ColorType type) { return type == ColorType::rgba ? 4 : 3; }

}  // namespace kiln::png
