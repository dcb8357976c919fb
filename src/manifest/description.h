#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/clean_options.h"
#include "spritekiln/manifest.h"

namespace kiln {

/// Where something stands in the manifest, for faults that show only when it is baked.
struct Place {
  std::string field;  ///< Such as `sprites[2]`.
  int line = 0;
  bool operator==(const Place&) const = default;
};

/// One of a sprite's `anims`.
struct AnimEntry {
  std::string name;
  int first = 0;
  int last = 0;
  std::optional<double> fps;
  bool operator==(const AnimEntry&) const = default;
};

/// One of `sprites`. What the entry does not say stays unset, so that its program or its sheet can.
struct SpriteEntry {
  std::string key;
  Place place;
  std::string file;     ///< Empty when there is no sheet.
  std::string program;  ///< Empty when the entry names none.
  std::optional<int> fw;
  std::optional<int> fh;
  int ss = 1;
  std::optional<bool> rotated;
  std::optional<int> headings;
  std::optional<double> pivot_x;   ///< A fraction of the frame.
  std::optional<double> pivot_y;   ///< Likewise.
  std::optional<double> anchor_y;  ///< The pivot's height in world pixels, unless there is a `pivot_y`.
  std::optional<Position> mount;   ///< Fractions of the frame.
  std::optional<double> fps;
  bool teams = true;
  std::vector<AnimEntry> anims;
  std::string palette_file;
  CleanOptions hints;  ///< All but the size and the colours of `palette_file`, which the bake fills in.

  /// How many headings to bake, for art that would have `own` without this entry.
  [[nodiscard]] int heading_count(int own) const;
  bool operator==(const SpriteEntry&) const = default;
};

struct ManifestData {
  std::string file;
  bool steel_tide = false;
  std::vector<Team> teams;
  std::vector<SpriteEntry> sprites;  ///< In the order of the text, with distinct keys.
  std::vector<Diagnostic> warnings;
};

/// The field of a sprite that sets a member of CleanOptions, or `file` when none does.
[[nodiscard]] std::string_view field_for_hint(std::string_view member);

}  // namespace kiln
