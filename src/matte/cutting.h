#pragma once

#include "matte/look.h"
#include "matte/matte.h"

/// The network's opinion, made exact on the sheet's own pixels.
namespace kiln::cleaning {

enum Label : std::uint8_t {
  clear,
  art,
  translucent,  ///< Already unmixed: shadow, glow or smoke.
  pending,      ///< Marks pixels while one step works on them.
};

/// A model's gap is often a shade off the backdrop round it, by up to this.
inline constexpr int gap_slack = 12;

/// A sheet on its way to true colour and alpha.
struct Cutting {
  Matte& matte;
  const Look& look;
  const ShadeField& field;
  Mask distance;  ///< From the backdrop.
  Mask labels;
  bool exact = false;  ///< The sheet has no blur or noise.
  int figure = 0;      ///< The length of a typical one, on the sheet.

  [[nodiscard]] bool keyed() const { return is_key_color(matte.backdrop.colors.front()); }
  /// Whether the pixel could be part of a gap.
  [[nodiscard]] bool is_like_backdrop(int x, int y) const {
    return distance.at(x, y) <= (exact ? field.tolerance : std::max(field.tolerance, gap_slack));
  }
  [[nodiscard]] Rgba behind(int x, int y) const { return field.at(x, y).nearest_to(matte.pixels.at(x, y)); }
};

/// The network's word on a sheet, before the user has had theirs.
struct Judgement {
  Matte matte;
  Look look;
  ShadeField field;
  Mask distance;
  Mask labels;  ///< Empty unless a painted backdrop is to go.
  int figure = 0;
};

/// Finds the backdrop, and labels what is art.
[[nodiscard]] Judgement judge_sheet(Image sheet, const CleanOptions& options, bool exact);

/// Labels the art. A patch of the backdrop's colour, and a loose mark, is art wholly or not at all.
void label_art(Cutting& cutting, const CleanOptions& options);

/// Gives glow, smoke, glass and shadows their own colour and alpha.
void lift_veils(Cutting& cutting, Shadow shadow);

/// Gives the pixels along the silhouette their own colour and coverage.
void unmix_edges(Cutting& cutting);

/// Takes this many pixels off every edge of what is visible.
void tighten_rim(Image& sheet, int pixels);

/// Takes the key out of opaque art that reflects it.
void despill(Image& sheet, Rgba key);

/// For a sheet that has transparency already: haze becomes clear, nearly solid solid, and a fringe the art's colour.
void tidy_alpha(Image& sheet);

/// How far a colour leans toward a saturated key, as green screens measure it.
class KeyLean {
 public:
  explicit KeyLean(Rgba key) {
    const int middle = std::min({key.r, key.g, key.b}) + chroma_of(key) / 2;
    const auto dark = [middle](int channel) { return static_cast<std::uint8_t>(channel <= middle ? 255 : 0); };
    dark_ = {dark(key.r), dark(key.g), dark(key.b)};
  }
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

}  // namespace kiln::cleaning
