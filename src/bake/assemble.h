#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/affine.h"
#include "draw/drawing.h"
#include "pack/pages.h"
#include "spritekiln/atlas.h"
#include "spritekiln/pack.h"
#include "transform/team_paint.h"

namespace kiln {

/// Where on which sheet a frame was drawn.
struct FrameOrigin {
  std::string file;
  Rect box;
  bool cleaned = false;       ///< It was not finished art.
  std::optional<int> facing;  ///< That it was painted for, which another heading may borrow.
  bool mirrored = false;      ///< It is flipped, to stand for the facing on the other side.
  int number = 0;             ///< Of the frame, before `adjust` made copies.
  Affine placed;              ///< From the file's pixels, counted from the corner of `box`, to the frame's.
  Affine adjusted;            ///< What `adjust` then did.
  std::vector<Mark> slices;   ///< From that corner too.
};

/// At least one frame, all of one size.
using ArtFrames = std::variant<std::vector<Image>, Drawing>;

/// One sprite, before it is turned and given teams.
struct Art {
  std::string key;
  std::string file;  ///< Names the art in errors.
  Source source = Source::sheet;
  ArtFrames frames;
  Position pivot;                 ///< Pixels from the frame's top left corner.
  std::optional<Position> mount;  ///< Likewise.
  int scale = 1;
  int headings = 1;
  bool painted_headings = false;  ///< `frames` has every heading's, by heading and then frame. Otherwise they face up.
  std::vector<Animation> animations;  ///< Empty gives one named `default` that loops through all frames.
  /// A drawing has its ramp's indices swapped under any rule but `none`.
  TeamRule team_rule = TeamRule::magenta;
  std::vector<FrameOrigin> origins;  ///< One for each of `frames`, where those came from sheets.
  Point margin;                 ///< What `adjust` added on each side of the frame that the entry's fractions are of.
  std::vector<Marker> markers;  ///< With a place for each of `frames`.

  /// How many ways each picture is turned.
  [[nodiscard]] int turns() const { return painted_headings ? 1 : headings; }
};

/// Gives each art its headings and teams, and packs the cells. Keys are distinct, in any order.
/// Refuses what is past a sprite's or a bake's limits before spending memory on it.
[[nodiscard]] Result<Atlas> assemble(std::span<const Art> arts, std::span<const Team> teams, const PackOptions& options,
                                     const ParallelFor& parallel_for, const PageStream& stream = {});

}  // namespace kiln
