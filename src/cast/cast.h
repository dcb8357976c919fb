#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "clean/clean.h"

/// One character from the loose drawings of several sheets: one body scale, one palette, one place for the feet,
/// and team colours for art that was not painted in magenta.
namespace kiln::cleaning {

/// One animation seen from one side.
struct Take {
  const Reading* sheet = nullptr;       ///< Outlives the take. Takes from one sheet were painted at one size.
  std::vector<int> indices;             ///< Of its figures on the sheet; at least one.
  std::vector<Figure> figures;          ///< Copies of those, so that team paint can be marked on them.
  int facing = 0;                       ///< Any number, the same for takes that show the same side.
  bool flipped = false;                 ///< It is to face the other way.
  double resize = 1;                    ///< Multiplies the size that matching chose.
  const CleanOptions* hints = nullptr;  ///< Its sheet's own, in place of the character's. They outlive the take.
};

[[nodiscard]] Take take_of(const Reading& sheet, std::vector<int> indices, int facing = 0);

struct CastOptions {
  std::optional<int> height;    ///< Of the standing body, in pixels.
  std::optional<Size> fit;      ///< A box for the standing figure, unless there is a `height`.
  std::optional<double> scale;  ///< Of the first take's sheet, from `shared_scale`. It wins over both.
  bool centered = false;        ///< Put the feet midway across the frame, so that frames can be mirrored.
  bool keep_masters = false;
  /// Gives `palette`, `colors`, `outline`, `stabilize`, `freeze` and `anim_region`. Its `width` and `height` fix the
  /// frame, and without a size above they scale everything to fit in it.
  CleanOptions hints;
};

struct Cast {
  std::vector<std::vector<Image>> takes;     ///< The frames of each take, all of one size.
  Position feet;                             ///< A pixel corner on the ground line.
  std::vector<std::vector<Master>> masters;  ///< One for each of those frames.
};

/// The first take's sheet is the measure for the others, so give the character at rest first.
/// An error's `field` names a member of CastOptions or CleanOptions.
[[nodiscard]] Result<Cast> cast_character(std::vector<Take> takes, const CastOptions& options);

/// The one scale at which the largest of these characters has the size in `options`, so that the things of one sheet
/// keep their relative sizes. Empty when `options` has no size.
[[nodiscard]] std::optional<double> shared_scale(std::span<const std::vector<Take>> characters,
                                                 const CastOptions& options);

enum class HueFamily : std::uint8_t { red, orange, yellow, green, cyan, blue, purple };

/// In the order of HueFamily.
inline constexpr std::array<std::string_view, 7> hue_family_names = {"red",  "orange", "yellow", "green",
                                                                     "cyan", "blue",   "purple"};

[[nodiscard]] std::optional<HueFamily> parse_hue_family(std::string_view name);

/// What stands for the team: a colour with its shades, a family of hues, or a mask of the sheet's size. A mask marks
/// paint with white, or with any opaque colour if the rest of it is clear.
using TeamPaint = std::variant<Rgba, HueFamily, Image>;

/// Turns the paint in `figures`, which are copies of some of `sheet`'s, into team magenta: bright to bright and dark to
/// dark. A figure gets the same pixels whichever others come with it. An error has no `file` or `field`.
/// Gives false when these figures have none of the paint, which deserves a warning.
[[nodiscard]] Result<bool> mark_team_paint(std::span<Figure> figures, const Reading& sheet, const TeamPaint& paint);

}  // namespace kiln::cleaning
