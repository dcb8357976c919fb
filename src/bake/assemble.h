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
#include "transform/headings.h"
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
  Look look;
  /// A painting's turned pictures, trimmed, where they are not to be made from `frames`: by frame, and then by slant,
  /// or by heading if it is sunlit. Each still wants its heading's quarter turns.
  std::vector<Image> views;
  std::vector<Point> view_corners;  ///< In the frame.

  /// How many ways each picture is turned.
  [[nodiscard]] int turns() const { return painted_headings ? 1 : headings; }
  /// The pivot, as the pictures are placed by it.
  [[nodiscard]] Position axis() const { return turns() > 1 ? snap_pivot(pivot) : pivot; }
};

/// Of the sprite that holds its shadow, where that is cast apart.
[[nodiscard]] inline std::string shadow_key(const std::string& key) { return key + ".shadow"; }

/// Gives each art its headings and teams, and packs the cells. Keys are distinct, in any order.
/// Refuses what is past a sprite's or a bake's limits before spending memory on it.
[[nodiscard]] Result<Atlas> assemble(std::span<const Art> arts, std::span<const Team> teams, const PackOptions& options,
                                     const ParallelFor& parallel_for, const PageStream& stream = {});

}  // namespace kiln
