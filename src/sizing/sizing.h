#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sizing/master.h"
#include "spritekiln/clean_options.h"
#include "spritekiln/image.h"

/// Frames to the size, outline and palette that were asked for.
namespace kiln::cleaning {

/// Where each column and row of a scaled frame begins in its source, and then where the source ends.
struct Scaling {
  std::vector<int> columns;
  std::vector<int> rows;
};

/// A pixel corner of the source that must land on a given corner of the result.
struct Anchor {
  Point from;
  Point to;
};

/// One plan for all the frames. It merges or doubles the lines that will be missed least, so that eyes survive.
/// `anchors` run from the top left; one that is not beyond the last on an axis says nothing about that axis.
[[nodiscard]] Scaling plan_scaling(std::span<const Image> frames, Size size, std::span<const Anchor> anchors = {});

/// Each pixel takes one of the colours that it covers, alpha stays hard, thin parts stay attached and an outline
/// stays unbroken.
[[nodiscard]] Image scale_crisply(const Image& source, const Scaling& scaling);

/// The frame size that the options ask for.
[[nodiscard]] Size wanted_size(Size natural, const CleanOptions& options);

/// Scales every frame alike, to fit in `size` or to fill it, about the middle. `masters` gets one for each frame, or
/// none.
void fit_frames(std::vector<Image>& frames, Size size, bool stretch, bool pixel_art,
                std::vector<Master>* masters = nullptr);

/// From here up a pixel is the figure itself, and not its shadow or glow.
inline constexpr int solid_alpha = 200;

/// Whether the pixel is solid, and one beside it is not.
[[nodiscard]] bool on_rim(const Image& image, int x, int y);

[[nodiscard]] bool is_outline_dark(Rgba color);

/// The usual colour of the figure's dark outline, if it has one.
[[nodiscard]] std::optional<Rgba> outline_of(const Image& image);

/// Paints the figure's outermost pixels in `ink`.
void ink_rim(Image& image, Rgba ink);

/// Draws `ink` all round the figure, which has a pixel of room on each side.
void ring(Image& image, Rgba ink);

/// One palette of opaque colours for all the frames: the shades that the art really has, with their noise taken
/// out, and at most `most` of them besides its team paint.
[[nodiscard]] Palette fit_palette(std::span<const Image> frames, int most);

/// The `most` colours of `palette` that serve the frames best.
[[nodiscard]] Palette narrow_palette(std::span<const Image> frames, const Palette& palette, int most);

/// Gives each pixel the nearest colour of `palette`, and keeps its alpha. Team paint stays team paint, in the
/// standard three shades where `palette` has none, and nothing else becomes it.
void apply_palette(std::span<Image> frames, const Palette& palette);

/// Puts the frames in the palette that the options ask for, or else in a fitted one of at most `fitted` colours.
void settle_palette(std::span<Image> frames, const CleanOptions& options, std::optional<int> fitted);

}  // namespace kiln::cleaning
