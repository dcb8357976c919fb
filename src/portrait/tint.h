#pragma once

#include <array>
#include <optional>

#include "spritekiln/portrait.h"

namespace kiln::faces {

/// Hue in degrees, from 0 up to 360; the others from 0 to 1.
struct Hsl {
  double h;
  double s;
  double l;
};

[[nodiscard]] Hsl to_hsl(Rgba color);

/// Whether nothing recolours it: DB32's outline, team paint, a nearly clear pixel or one of `protect`.
[[nodiscard]] bool is_fixed(Rgba color, const Palette& protect);

/// The colour in HSL if it is an accent, which individuals vary. Outlines, highlights, greys, team paint, nearly
/// clear pixels and the `protect` list are not.
[[nodiscard]] std::optional<Hsl> accent_of(Rgba color, const Palette& protect);

/// The accent as the recipe colours it.
[[nodiscard]] Rgba tinted(Hsl accent, std::uint8_t alpha, const Recipe& recipe);

/// An image with a table of its colours and a table of the pairs that they make side by side, so that a recolour costs
/// one conversion for each accent colour and one look-up for each two pixels.
class AccentMap {
 public:
  AccentMap(ImageView image, const Palette& protect);

  /// The image as given, with every clear pixel zero.
  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] std::size_t accent_pixels() const { return accent_pixels_; }
  /// `main_grey` is the species', and matters only with a dye.
  [[nodiscard]] Image recolored(const Recipe& recipe, int main_grey = 0) const;

 private:
  struct Accent {
    Hsl color;
    std::uint32_t index;  // in colors_
  };
  Image image_;
  std::vector<Rgba> colors_;
  std::vector<Accent> accents_;
  std::vector<std::uint32_t> greys_;                 // indexes in colors_
  std::vector<std::array<std::uint32_t, 2>> pairs_;  // indexes in colors_
  std::vector<std::uint32_t> pair_at_;               // an index in pairs_ for each two pixels
  std::size_t accent_pixels_ = 0;
};

/// The same as `AccentMap::recolored`, one pixel at a time.
[[nodiscard]] Image recolored_plain(ImageView image, const Palette& protect, const Recipe& recipe, int main_grey = 0);

}  // namespace kiln::faces
