#pragma once

#include <optional>

#include "spritekiln/portrait.h"

namespace kiln::faces {

/// Hue in degrees, from 0 up to 360; the others from 0 to 1.
struct Hsl {
  double h;
  double s;
  double l;
};

/// The colour in HSL if it is an accent, which individuals vary. Outlines, highlights, greys, team paint, nearly
/// clear pixels and the `protect` list are not.
[[nodiscard]] std::optional<Hsl> accent_of(Rgba color, const Palette& protect);

/// The accent as the recipe colours it.
[[nodiscard]] Rgba tinted(Hsl accent, std::uint8_t alpha, const Recipe& recipe);

/// An image with the places of each accent colour listed, so that a recolour costs one conversion for each colour
/// and one store for each accent pixel.
class AccentMap {
 public:
  AccentMap(ImageView image, const Palette& protect);

  /// The image as given, with every clear pixel zero.
  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] std::size_t accent_pixels() const { return places_.size(); }
  [[nodiscard]] Image recolored(const Recipe& recipe) const;

 private:
  struct Accent {
    Hsl color;
    std::uint8_t alpha;
    std::uint32_t end;  // of its places
  };
  Image image_;
  std::vector<Accent> accents_;
  std::vector<std::uint32_t> places_;
};

/// The same as `AccentMap::recolored`, one pixel at a time.
[[nodiscard]] Image recolored_plain(ImageView image, const Palette& protect, const Recipe& recipe);

}  // namespace kiln::faces
