#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "shape/shapes.h"
#include "spritekiln/clean_options.h"

/// A sheet to true alpha and true colour. Nothing after this needs to know what the background was.
namespace kiln::cleaning {

enum class BackdropKind : std::uint8_t { none, alpha, flat, chroma, shades, checker, gradient };

[[nodiscard]] std::string_view name_of(BackdropKind kind);

/// What the edge of a sheet shows in place of transparency.
struct Backdrop {
  BackdropKind kind = BackdropKind::none;
  Palette colors;         ///< Its main shades, the commonest first.
  bool doubtful = false;  ///< It might as well have been judged the other way: scenery, or a backdrop.

  [[nodiscard]] bool painted() const { return kind != BackdropKind::none && kind != BackdropKind::alpha; }
};

/// Its colour, if that is a saturated one.
[[nodiscard]] std::optional<Rgba> key_of(const Backdrop& backdrop);

/// A quick look at the edge alone. Of kind `none` where too little of that is plain, unless `insist`.
[[nodiscard]] Backdrop find_backdrop(ImageView sheet, bool insist = false);

/// Whether the image has transparency to speak of.
[[nodiscard]] bool has_real_alpha(ImageView image);

/// Whether soft edges hold the black or the key that the art was cut from, and not its own colour.
[[nodiscard]] bool has_fringe(ImageView image);

/// Whether what stands out from a backdrop is a figure: not the grain or the stars of a tile, nor all of it but a rim.
/// `distance` is each pixel's from the backdrop.
[[nodiscard]] bool has_figure(MaskView distance, const std::vector<Shape>& drawings, BackdropKind kind);
/// Whether all that stands out is specks, scattered as stars or snow are.
[[nodiscard]] bool is_starry(MaskView distance);

/// Whether the stroke's brush passes over this pixel.
[[nodiscard]] bool covers(const BrushStroke& stroke, Point at);

/// A patch that may have been judged wrongly.
struct Doubt {
  Rect box;
  Point inside;
  std::int64_t area = 0;
  bool kept = false;
  int odds = 0;  ///< That it is wrong, out of 255.
};

struct Matte {
  Image pixels;  ///< The whole sheet. Clear pixels are all zero, unless the backdrop is `none`.
  Backdrop backdrop;
  Rect ruled;               ///< The area that borders close off, or the whole sheet.
  std::vector<Rect> lines;  ///< Borders and grid lines that were dropped.
  int marks = 0;            ///< Captions and watermarks that were.
  int pockets = 0;          ///< Enclosed patches of backdrop that were.
  bool shadow = false;      ///< There was a painted shadow.
  std::vector<Doubt> doubts;
  std::optional<Rect> smudge;   ///< Where a watermark was taken off the art.
  std::vector<Point> unheeded;  ///< Places to keep that lie in the open backdrop.
};

/// The slow half of making a matte, which no `keep` or `erase` bears on.
struct Judgement;

[[nodiscard]] std::int64_t bytes_of(const Judgement& judged);

/// Gives what `judge` gave before for the same sheet, hints and exactness, or else calls it.
using Recall = std::function<std::shared_ptr<const Judgement>(
    bool exact, const std::function<std::shared_ptr<const Judgement>()>& judge)>;

/// Those of the options that a `Judgement` depends on.
[[nodiscard]] CleanOptions judging_hints(const CleanOptions& options);

/// Heeds `background`, `strip_background`, `pockets`, `shadow`, `despeckle`, `tighten`, `despill` and the mends. An
/// `exact` sheet has no blur or noise. A scene comes back unchanged.
[[nodiscard]] Matte make_matte(Image sheet, const CleanOptions& options, bool exact, const Recall& recall = {});

/// Whether a hint erases or heals by hand.
[[nodiscard]] bool retouches(const CleanOptions& options);

/// Finished art, changed only where it is erased or healed.
[[nodiscard]] Image retouched(Image art, const CleanOptions& options);

}  // namespace kiln::cleaning
