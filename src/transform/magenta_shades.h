#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritekiln/image.h"

namespace kiln {

/// The colours of some frames that are anywhere near magenta's hue, gathered so that noise does not split a shade.
class MagentaShades {
 public:
  struct Shade {
    Rgba mean;
    std::int64_t weight = 0;        ///< The sum of its pixels' alphas.
    std::int64_t exact_weight = 0;  ///< Of those on the ramp from black through #ff00ff to white.
    bool grainy = false;            ///< No one colour makes up half of it.
    bool has_paint_color = false;   ///< Some of it passes `is_team_paint`.

    [[nodiscard]] bool exact() const { return 2 * exact_weight > weight; }
  };
  static constexpr int none = -1;

  explicit MagentaShades(std::span<const Image> frames);

  [[nodiscard]] std::span<const Shade> all() const { return shades_; }
  /// The index of the shade that `color` is of, or `none`. It need not be a colour of the frames.
  [[nodiscard]] int of(Rgba color) const;

 private:
  [[nodiscard]] int nearest(Rgba color) const;

  std::vector<Shade> shades_;
  std::vector<Rgba> seeds_;                 // the commonest colour of each shade
  std::vector<std::int16_t> shade_of_bin_;  // empty when there are no shades
};

}  // namespace kiln
