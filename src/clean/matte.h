#pragma once

#include "clean/layout.h"
#include "spritekiln/clean_options.h"

namespace kiln::cleaning {

/// What a pixel of a drawing's box is.
enum Label : std::uint8_t {
  clear,
  art,
  translucent,  ///< Already unmixed: shadow, glow or smoke.
  pending,      ///< Marks pixels while one stage works on them.
};

/// One drawing with a margin round it, on its way from the sheet's pixels to true colour and alpha.
struct Matte {
  const Background& background;
  Rect box;  ///< On the sheet, which it may overhang.
  Image pixels;
  Mask distance;  ///< From the background; 0 outside the drawing.
  Mask labels;

  /// Stages look this far from an art pixel without checking bounds.
  static constexpr int margin = 5;

  Matte(const Scene& scene, const Shape& drawing);
  [[nodiscard]] Rect inner() const { return pixels.bounds().grown(-margin); }
  /// The background at a pixel of the drawing.
  [[nodiscard]] Rgba behind(int x, int y) const { return background.behind(box.x + x, box.y + y, pixels.at(x, y)); }
  /// The art pixels that have a `clear` or `translucent` one beside them.
  [[nodiscard]] std::vector<Point> rim() const;
  /// Adds to the `pending` pixels of `veil` the blurred edge where it falls away to the background.
  void take_in_slopes(std::vector<Point>& veil);
};

/// How far a colour leans toward a saturated key, as green screens measure it.
class KeyLean {
 public:
  explicit KeyLean(Rgba key);
  /// The least of the key's bright channels minus the most of its dark ones.
  [[nodiscard]] int of(Rgba color) const {
    const int low = std::max({color.r & dark_.r, color.g & dark_.g, color.b & dark_.b});
    return std::min({color.r | dark_.r, color.g | dark_.g, color.b | dark_.b}) - low;
  }
  /// Takes `amount` of the lean out of the key's bright channels.
  [[nodiscard]] Rgba lessen(Rgba color, int amount) const {
    return {clamp_byte(color.r - (amount & ~dark_.r)), clamp_byte(color.g - (amount & ~dark_.g)),
            clamp_byte(color.b - (amount & ~dark_.b)), color.a};
  }

 private:
  Rgba dark_;  // 255 in the channels where the key is dark
};

/// The colour that, at `alpha` over `behind`, gives `seen`.
[[nodiscard]] inline Rgba unmix(Rgba seen, Rgba behind, int alpha) {
  const auto of = [alpha](int mixed, int under) { return clamp_byte(under + (mixed - under) * 255 / alpha); };
  return alpha <= 0 ? Rgba{}
                    : Rgba{of(seen.r, behind.r), of(seen.g, behind.g), of(seen.b, behind.b), clamp_byte(alpha)};
}

/// Finds a ground shadow painted as a darker background, and treats it as `mode` says. Returns whether there was one.
bool lift_shadow(Matte& matte, Shadow mode);

struct Pockets {
  int removed = 0;
  int doubtful = 0;  ///< Those whose fate was a guess.
};

/// Clears enclosed patches of background, unless the evidence says that they are art. `remove` overrules it.
Pockets clear_pockets(Matte& matte, double pitch, std::optional<bool> remove);

/// Turns glow, smoke and soft shadow, which fade into the background with no edge, into real alpha.
void lift_veils(Matte& matte);

/// Turns whatever a regular checker shows through into real alpha.
void lift_smoke_off_checker(Matte& matte);

/// For paintings on a key: takes it out of whatever was too fine to have an edge of its own, such as spray and
/// lattice. Does nothing where the art has much of the key's hue itself.
void unkey_fine_detail(std::span<Image* const> drawings, Rgba key);

/// Clears the faint crumbs that pockets and veils leave behind.
void sweep_crumbs(Matte& matte);

/// Gives the pixels along the silhouette their own colour and coverage.
void unmix_edges(Matte& matte);

}  // namespace kiln::cleaning
