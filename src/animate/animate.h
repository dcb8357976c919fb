#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "shape/figure.h"
#include "shape/matching.h"
#include "shape/measures.h"
#include "shape/shapes.h"

/// Drawings to an animation: lined up on what holds still, and with the shimmer of repainting taken out.
namespace kiln::cleaning {

/// Frames that show one subject from one side, and are aligned and frozen together.
struct Group {
  int first = 0;
  int count = 0;
};

enum class RowKind : std::uint8_t { objects, turnaround, animation };

[[nodiscard]] std::string_view name_of(RowKind kind);

/// Frames that are about as alike as poses, or as a family of objects, tend to be.
struct RowDoubt {
  int figure = 0;  ///< The one that is least like its neighbour.
  bool aligned = false;
};

struct Registration {
  std::vector<Point> offsets;  ///< Of each figure's corner from the middle of the ground line.
  std::vector<Group> groups;   ///< The animations.
  std::vector<RowKind> kinds;  ///< Of each row.
  std::vector<RowDoubt> doubts;
};

/// Whether `other` is `figure` again, but `factor` times as large.
[[nodiscard]] bool is_rescaled(const Image& figure, const Image& other, double factor);

/// Where a camera crept in or out over a loop, brings its figures to the size of the first.
void hold_one_size(std::span<Figure> figures, const std::vector<int>& rows);

/// Decides which figures are one animation, and aligns those. `stabilize` overrules the decision. A `rooted`
/// subject is known to stand still, so no rise of it is a jump or a bob.
[[nodiscard]] Registration register_figures(std::span<const Figure> figures, const std::vector<int>& rows,
                                            std::optional<bool> stabilize, bool rooted = false);

/// The offsets of figures that are known to be one animation. `rows` says which row of the sheet each lies in.
[[nodiscard]] std::vector<Point> align_animation(std::span<const Figure> figures, const std::vector<int>& rows,
                                                 bool rooted);

/// The median of each pixel across equal frames. A pixel that most frames leave clear is clear.
[[nodiscard]] Image median_frame(std::span<const Image> frames);

/// Takes out each frame's own drift in brightness and tint, measured where it agrees with the others.
void level_shades(std::span<Image> frames, const Image& median);

/// Whether the frames grow lighter and darker in one smooth swell, by more than a model drifts.
[[nodiscard]] bool is_glowing(std::span<const Image> frames, const Image& median);

/// In a mask of motion: the change here is faint, and yet is meant.
inline constexpr std::uint8_t pulsing = 2;

/// Marks the patches outside `motion` whose shade swells and fades as one, while the rest holds still.
void mark_pulses(std::span<const Image> frames, Mask& motion);

/// Not 0 where the frames differ because something moves, and not because each is a fresh painting.
[[nodiscard]] Mask find_motion(std::span<const Image> frames, const Image& median);

/// 1 inside the region. A pixel belongs to it when its centre does.
[[nodiscard]] Mask region_mask(Size size, Region region);

/// Sets every frame to `median` wherever `motion` is 0.
void freeze(std::span<Image> frames, const Image& median, const Mask& motion);

/// Within the motion, sets the pixels that are only a shade off `median` to it, so that they do not shimmer.
void calm(std::span<Image> frames, const Image& median, const Mask& motion);

/// For a video's frames, which are not repainted but have a codec's noise. The shades that a pixel takes become one
/// wherever they differ by no more than that.
void quiet_codec_noise(std::span<Image> frames, bool pixel_art);

}  // namespace kiln::cleaning
