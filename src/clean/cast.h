#pragma once

#include <optional>
#include <span>
#include <vector>

#include "clean/reading.h"

/// One character from the loose drawings of several sheets: one body scale, one palette, one place for the feet.
namespace kiln::cleaning {

/// One animation seen from one side.
struct Take {
  const Reading* sheet = nullptr;  ///< Outlives the take. Takes from one sheet were painted at one size.
  std::vector<int> indices;        ///< Of its figures on the sheet; at least one.
  std::vector<Figure> figures;     ///< Copies of those, so that team paint can be marked on them.
  int facing = 0;                  ///< Any number, the same for takes that show the same side.
};

[[nodiscard]] Take take_of(const Reading& sheet, std::vector<int> indices, int facing = 0);

struct CastOptions {
  std::optional<int> height;    ///< Of the standing body, in pixels.
  std::optional<Size> fit;      ///< A box for the standing figure, unless there is a `height`.
  std::optional<double> scale;  ///< Of the first take's sheet, from `shared_scale`. It wins over both.
  bool centered = false;        ///< Put the feet midway across the frame, so that frames can be mirrored.
  /// Gives `palette`, `colors`, `outline`, `stabilize`, `freeze` and `anim_region`. Its `width` and `height` fix the
  /// frame, and without a size above they scale everything to fit in it.
  CleanOptions hints;
};

struct Cast {
  std::vector<std::vector<Image>> takes;  ///< The frames of each take, all of one size.
  Position feet;                          ///< A pixel corner on the ground line.
};

/// The first take's sheet is the measure for the others, so give the character at rest first.
/// An error's `field` names a member of CastOptions or CleanOptions.
[[nodiscard]] Result<Cast> cast_character(std::vector<Take> takes, const CastOptions& options);

/// The one scale at which the largest of these characters has the size in `options`, so that the things of one sheet
/// keep their relative sizes. Empty when `options` has no size.
[[nodiscard]] std::optional<double> shared_scale(std::span<const std::vector<Take>> characters,
                                                 const CastOptions& options);

}  // namespace kiln::cleaning
