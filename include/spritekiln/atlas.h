#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/marks.h"

namespace kiln {

enum class Play : std::uint8_t {
  loop,
  once,      ///< Holds the last frame.
  pingpong,  ///< There and back, showing each end once.
};

struct Animation {
  std::string name;
  std::vector<int> frames;
  std::vector<int> durations;  ///< Milliseconds, one for each of `frames`.
  Play play = Play::loop;

  /// The sprite's frame that shows `time_ms` after the animation began.
  [[nodiscard]] int frame_at(std::int64_t time_ms) const;
  bool operator==(const Animation&) const = default;
};

/// One trimmed picture. Draw the page's rectangle at (position − the sprite's pivot + offset).
struct Cell {
  int page = 0;
  Rect rect;     ///< On the page. An empty picture has no size.
  Point offset;  ///< Of `rect` in the sprite's box.
  bool operator==(const Cell&) const = default;
};

/// What a game knows about a unit when it draws it.
struct Pose {
  std::string_view animation;  ///< Empty or unknown gives the sprite's first.
  std::string_view team;       ///< Empty or unknown gives the sprite's first.
  double angle = 0;            ///< Degrees clockwise from up.
  std::int64_t time_ms = 0;    ///< Since the animation began.
};

enum class Source : std::uint8_t { program, sheet };

struct Sprite {
  std::string key;
  Source source = Source::sheet;
  Size size;       ///< The box that holds every cell.
  Position pivot;  ///< In that box.
  int scale = 1;   ///< Baked pixels for each world pixel.
  int frames = 1;
  int headings = 1;                   ///< Evenly spaced, clockwise from up.
  std::vector<std::string> teams;     ///< Empty when the sprite has no team paint.
  std::vector<Position> mounts;       ///< In the box, one for each heading; empty without a mount.
  std::vector<Animation> animations;  ///< At least one.
  std::vector<Cell> cells;            ///< By team, then heading, then frame.
  std::vector<Marker> markers;        ///< Its points and then its hitboxes, in the box.

  /// The heading nearest to `angle`, in degrees clockwise from up.
  [[nodiscard]] int heading_at(double angle) const;
  /// Null when there is none of that name.
  [[nodiscard]] const Animation* animation(std::string_view name) const;
  /// `team` is 0 for a sprite with no teams.
  [[nodiscard]] const Cell& cell(int team, int heading, int frame) const;
  /// The cell to draw. Does not allocate.
  [[nodiscard]] const Cell& cell(const Pose& pose) const;
  /// The frame that shows.
  [[nodiscard]] int frame_at(const Pose& pose) const;
  [[nodiscard]] const Corners& place_of(const Marker& marker, int heading, int frame) const;
  /// Nothing when the sprite, or this frame, has none of that name. Does not allocate.
  [[nodiscard]] std::optional<Position> point(std::string_view name, const Pose& pose) const;
  /// Its corners, clockwise, or likewise none. `bounds_of` gives the box round them.
  [[nodiscard]] std::span<const Position> hitbox(std::string_view name, const Pose& pose) const;
  bool operator==(const Sprite&) const = default;
};

struct Atlas {
  std::vector<Team> teams;
  std::vector<Image> pages;
  std::vector<Sprite> sprites;  ///< Sorted by the bytes of their keys.
  bool premultiplied = false;

  /// Null when there is no such key. Does not allocate.
  [[nodiscard]] const Sprite* find(std::string_view key) const;
  /// The pixels of one of this atlas's cells.
  [[nodiscard]] ImageView pixels(const Cell& cell) const;
  bool operator==(const Atlas&) const = default;
};

}  // namespace kiln
