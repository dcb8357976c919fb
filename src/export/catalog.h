#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

/// An atlas as engines see it: flat lists of named frames and animations. docs/engines.md gives the names.
namespace kiln::exports {

/// One cell of a sprite.
struct Frame {
  std::string name;  ///< `KEY[/TEAM][/hHEADING][/FRAME]`
  const Sprite* sprite = nullptr;
  int team = 0;
  int heading = 0;
  int index = 0;  ///< Among the sprite's frames.
  Cell cell;      ///< An empty one has the page of a visible frame that it plays with, if there is any.

  [[nodiscard]] bool trimmed() const { return cell.rect.size() != sprite->size; }
  /// In pixels from the box's top left corner.
  [[nodiscard]] std::optional<Position> mount() const;
  [[nodiscard]] const Corners& place_of(const Marker& marker) const { return sprite->place_of(marker, heading, index); }
};

/// One animation of a sprite, for one team and one heading.
struct Track {
  std::string name;  ///< `KEY[/TEAM][/hHEADING][/ANIMATION]`
  const Sprite* sprite = nullptr;
  const Animation* animation = nullptr;
  int team = 0;
  int heading = 0;
  std::vector<std::size_t> frames;  ///< Indices of `Catalog::frames`, one for each of the animation's durations.
  std::optional<int> page;          ///< Nothing when its visible frames lie on several pages.

  /// Whether it is only the sprite's one picture, with no name of its own.
  [[nodiscard]] bool still() const;
  /// One cycle, as indices of `frames`: a ping-pong goes there and back, showing each end once.
  [[nodiscard]] std::vector<std::size_t> cycle() const;
};

/// Points into its atlas. Every name is UTF-8, and no two frames, nor two tracks, share one.
struct Catalog {
  const Atlas* atlas = nullptr;  ///< Has at least one page.
  std::vector<Size> pages;       ///< Its pages may be unpainted, but for a format that needs pixels.
  std::vector<Frame> frames;     ///< By sprite, team, heading and frame.
  std::vector<Track> tracks;     ///< By sprite, team, heading and animation.
};

[[nodiscard]] Result<Catalog> make_catalog(const Atlas& atlas);

/// The `[/TEAM][/hHEADING]` of a name.
[[nodiscard]] std::string variant_suffix(const Sprite& sprite, int team, int heading);

/// For a format whose animations cannot cross pages. After it, every track has a `page`.
[[nodiscard]] Result<void> check_tracks_keep_to_a_page(const Catalog& catalog);

}  // namespace kiln::exports
