#pragma once

#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

namespace kiln::gallery {

/// Cells, one after another, for ever.
struct Film {
  struct Layer {
    Cell cell;
    Point corner;  ///< Of its sprite's box.
    int zoom = 1;  ///< For a sprite that is baked coarser than another in the shot.

    [[nodiscard]] Rect bounds() const;
    bool operator==(const Layer&) const = default;
  };
  struct Shot {
    std::vector<Layer> layers;  ///< The lowest first.
    int duration_ms = 0;

    [[nodiscard]] Rect bounds() const;
  };
  std::vector<Shot> shots;  ///< At least one, and no two neighbours show the same.

  /// What the shots cover. Never empty.
  [[nodiscard]] Rect bounds() const;
  /// Lengthens the last shot instead, if that shows the same.
  void add(std::vector<Layer> layers, int duration_ms);
};

/// How long each of `headings` shows in a turn.
[[nodiscard]] int heading_ms(int headings);

/// One that plays `once` rests on its last frame, and then starts again. `place` says where the cells go.
[[nodiscard]] Film film_of(const Sprite& sprite, const Animation& animation, int team, int heading,
                           Film::Layer place = {});

/// Both at once, each at its own pace, until they start together again. If that is long in coming, the shorter is cut.
[[nodiscard]] Film overlaid(const Film& under, const Film& over);

/// The frames as a game would draw them, each pixel `scale` times as wide. Refuses what is past an image's limits.
[[nodiscard]] Result<std::vector<Image>> develop(const Film& film, const Atlas& atlas, int scale);

}  // namespace kiln::gallery
