#pragma once

#include <optional>

#include "spritekiln/image.h"

namespace kiln::tiles {

/// The part of a picture that is texture: opaque, about square, and with no outline or border.
struct Swatch {
  Image pixels;
  bool pixel_art = false;  ///< It is at its true pixels, which must not be blended.
  bool whole = false;      ///< Nothing was cut off, so it may repeat as it is.
  bool jointed = false;    ///< Its rim is a joint like those inside it, so it does.
};

inline constexpr int smallest_swatch = 4;

/// Nothing if too little of the picture is opaque. Pixel art far finer than a tile of `size` counts as a painting.
[[nodiscard]] std::optional<Swatch> find_swatch(ImageView picture, int size);

/// Takes out a slope or a vignette of brightness. False if it would change the mean pixel by less than `least`.
bool even_lighting(Image& image, double least);

/// Whether the hue changes sharply along a whole line, as at a path's verge. Light does not do that.
[[nodiscard]] bool has_two_grounds(const Image& image);

/// Such as trees on snow. The light is even, and the things would be taken for shade.
[[nodiscard]] bool has_things_on_flat_ground(const Image& image);

/// Fades the bands and the broad light and dark patches of a repeating tile, which would line up as stripes.
void even_blotches(Image& tile);

/// A square of `size` that repeats.
[[nodiscard]] Image make_seamless(Swatch swatch, int size, bool even_light);

/// The same repeating tile, with its rim on lines that have no more of an edge than most.
[[nodiscard]] Image begun_calmly(const Image& tile);

/// Pixel art at another size, with its pixels as equal as that allows.
[[nodiscard]] Image scale_pixel_art(const Image& art, int size);

}  // namespace kiln::tiles
