#pragma once

#include <span>
#include <vector>

#include "clean/cutout.h"

namespace kiln::cleaning {

/// Frames that show one subject from one side, and are aligned and frozen together.
struct Group {
  int first = 0;
  int count = 0;
};

struct Registration {
  std::vector<Point> offsets;  ///< Of each figure's corner from the middle of the ground line.
  std::vector<Group> groups;   ///< Figures in none are separate objects.
  bool doubtful = false;       ///< The frames are about as alike as poses, or as a family of objects, tend to be.
};

/// Decides which figures are one animation, and aligns those. `stabilize` overrules the decision. A `rooted`
/// subject is known to stand still, so no rise of it is a jump or a bob.
[[nodiscard]] Registration register_figures(std::span<const Figure> figures, const std::vector<int>& rows,
                                            std::optional<bool> stabilize, bool rooted = false);

/// The offsets of figures that are known to be one animation. `rows` says which row of the sheet each lies in.
[[nodiscard]] std::vector<Point> align_animation(std::span<const Figure> figures, const std::vector<int>& rows,
                                                 bool rooted);

struct Match {
  Point offset;      ///< Of the second image's corner from the first's.
  double share = 0;  ///< Of the pixels in either that agree, from 0 to 1.
};

/// The shift at which two drawings agree best.
[[nodiscard]] Match best_match(const Image& fixed, const Image& moving);

/// How alike two drawings' colours are, wherever they lie: from 0 to 1.
[[nodiscard]] double color_likeness(const Image& a, const Image& b);

/// Large paintings are compared through small copies. This is the factor that brings `size` to about `length`.
[[nodiscard]] int proxy_factor(Size size, int length);
/// Each `factor` by `factor` block's mean, from a few of its pixels.
[[nodiscard]] Image proxy_of(const Image& image, int factor);

}  // namespace kiln::cleaning
