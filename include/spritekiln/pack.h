#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/image.h"
#include "spritekiln/parallel.h"
#include "spritekiln/result.h"

namespace kiln {

struct PackOptions {
  int padding = 1;            ///< The gap between neighbours, counted once. There is none at a page's edge.
  int max_size = 2048;        ///< The longest side of a page. Pages are cropped to their content.
  bool dedupe = true;         ///< Identical cells on a page share one rectangle.
  bool trim = true;           ///< Otherwise each cell is its sprite's whole box.
  int extrude = 0;            ///< How many times a cell's edge pixels are repeated outside it, before the padding.
  int upscale = 1;            ///< Each pixel becomes a square of this side. Boxes, points and `Sprite::scale` follow.
  bool power_of_two = false;  ///< Each side of a page is rounded up to one. `max_size` must be one too.
  bool premultiply = false;   ///< Colours are multiplied by their alpha.
  /// Clear pixels in a cell, and in a ring round it, take the nearest visible colour. Not with `premultiply`.
  bool bleed = false;
  bool operator==(const PackOptions&) const = default;
};

/// Refuses a value out of range, and options that contradict each other. The error's `field` names a member.
[[nodiscard]] Result<void> check_pack_options(const PackOptions& options);

/// The finished pictures of one sprite.
struct NamedFrames {
  std::string key;
  std::vector<Image> frames;  ///< At least one. Those of unequal sizes are centred in one box.
  std::string file;           ///< Names the sprite in errors. May be empty.
  /// Empty gives one named `default` that loops through all frames.
  std::vector<Animation> animations;
  std::optional<Position> pivot;  ///< Pixels from the box's top left corner. The default is its centre.
  std::optional<Position> mount;  ///< Likewise.
  std::vector<Marker> markers;    ///< Each with a place for each frame.
};

/// An atlas of `sprites`, whose order does not matter. By default no visible pixel changes. Each animation lies on one
/// page, unless it is too large for one. Two sprites with one key are an error, as is a frame that is larger than a
/// page. An error's `field` names a member of PackOptions, or is empty.
[[nodiscard]] Result<Atlas> pack(std::span<const NamedFrames> sprites, const PackOptions& options = {},
                                 const ParallelFor& parallel_for = serial_for);

}  // namespace kiln
