#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/digest.h"
#include "manifest/orders.h"
#include "manifest/world.h"
#include "spritekiln/atlas.h"
#include "spritekiln/clean_options.h"
#include "spritekiln/manifest.h"
#include "spritekiln/portrait.h"
#include "spritekiln/program.h"

namespace kiln {

/// An hour, which keeps the tiniest `fps` within an int.
inline constexpr int longest_duration_ms = 3'600'000;

inline constexpr std::array<std::string_view, 7> paint_families = {"red",  "orange", "yellow", "green",
                                                                   "cyan", "blue",   "purple"};

/// A `teamPaint`. At most one member is set, and with none the paint is magenta.
struct PaintEntry {
  std::optional<Rgba> color;
  std::string family;  ///< One of `paint_families`.
  std::string mask;    ///< A path.
  bool operator==(const PaintEntry&) const = default;
};

/// The hints that name places on one sheet.
struct Mends {
  std::vector<Point> keep;
  std::vector<Point> erase;
  std::vector<Rect> boxes;
  std::vector<BrushStroke> strokes;
  std::string sheet;  ///< The fingerprint of the one that they were made on. Empty when that is not known.

  bool operator==(const Mends&) const = default;
};

/// All else that is said of one sheet.
struct SheetHints {
  CleanOptions options;  ///< All but the size and the colours of `palette_file`, which the bake fills in.
  std::string palette_file;
  PaintEntry team_paint;
  std::string paint_field = "teamPaint";
  std::optional<int> faces;  ///< As in compass.h.
  bool operator==(const SheetHints&) const = default;
};

/// A `file` is one of these without a facing, or several that each have one.
struct SheetFile {
  std::string path;
  std::optional<int> facing;  ///< As in compass.h.
  Mends mends;
  std::optional<SheetHints> hints;  ///< What stands beside it, over what it inherits. Unset where the entry's serve.
  std::string owner;                ///< How the fields beside it begin, such as `anims.walk.`. Empty for the entry.
  std::string field = "file";       ///< That names it, such as `anims.walk.file.east`.
  bool operator==(const SheetFile&) const = default;
};

/// One of `adjust`. A frame is flipped, resized, turned and then moved.
struct Adjustment {
  int frame = 0;
  std::optional<int> facing;  ///< Unset for all of them.
  Point nudge;                ///< In baked pixels.
  bool flip = false;
  double turn = 0;  ///< Degrees clockwise.
  double resize = 1;
  bool operator==(const Adjustment&) const = default;
};

/// One word in `points` or `hitboxes`. A later one counts for more.
struct MarkEntry {
  Mark mark;
  std::optional<int> facing;  ///< Unset for all of them.
  std::string field;
  bool operator==(const MarkEntry&) const = default;
};

/// What is done to an animation's frames once they are cut. Each number counts them as they were before.
struct FrameEdits {
  std::vector<int> sequence;  ///< Empty plays them all in order.
  double resize = 1;
  std::vector<Adjustment> adjust;
  bool operator==(const FrameEdits&) const = default;
};

struct Directions {
  bool columns = false;
  /// Of each row or column, unset for one that is skipped. With none, the same frames serve every heading.
  std::vector<std::optional<int>> facings;
  bool operator==(const Directions&) const = default;
};

/// One of a sprite's `anims`: a row, a range, a tag, or else the whole sheet, which may be its own.
struct AnimEntry {
  std::string name;
  int first = 0;
  std::optional<int> last;  ///< Unset unless it is a range.
  std::optional<double> fps;
  std::vector<int> durations;
  std::optional<Play> play;
  std::optional<int> row;
  std::vector<SheetFile> files;
  std::optional<Directions> directions;
  std::string tag;  ///< Empty when it names none.
  FrameEdits edits;
  std::vector<MarkEntry> marks;

  [[nodiscard]] std::string field() const { return "anims." + name; }
  bool operator==(const AnimEntry&) const = default;
};

/// An animation of such a name goes first, which is what plays when the game names none.
[[nodiscard]] inline bool plays_unasked(const std::string& name) { return name == "default" || name == "idle"; }

/// In world pixels.
struct SpriteSize {
  std::optional<int> fw;
  std::optional<int> fh;
  std::optional<int> height;  ///< Of the body.
  std::optional<Size> fit;
  bool operator==(const SpriteSize&) const = default;
};

/// What an entry has from `defaults`, where that counts for less than its own word.
struct Defaulted {
  bool size = false;
  bool team_paint = false;
  std::optional<double> fps;  ///< For art that has no pace from its entry or its program.
  bool operator==(const Defaulted&) const = default;
};

/// What an entry says of light, shadow and outline after the turn. What is unset is left to its program.
struct LookEntry {
  std::optional<bool> sunlit;
  std::optional<CastShadow> cast_shadow;
  std::optional<int> altitude;
  std::optional<Rgba> outer_outline;  ///< Clear for none.
  std::optional<bool> keep_details;
  bool operator==(const LookEntry&) const = default;
};

/// A file, and the field of its entry that names it.
struct NamedFile {
  std::string field;
  std::string path;
};

/// One of `sprites`. What the entry does not say stays unset, so that its program or its sheet can.
struct SpriteEntry {
  /// One for each sprite that it makes, and empty for a thing that `keys` skips.
  std::vector<std::string> keys;
  Place place;
  std::vector<SheetFile> files;  ///< Empty when it has no sheet of its own.
  std::string program;           ///< Empty when the entry names none.
  SpriteSize size;
  int ss = 1;
  std::optional<bool> rotated;
  std::optional<int> headings;
  std::optional<double> pivot_x;   ///< A fraction of the frame.
  std::optional<double> pivot_y;   ///< Likewise.
  std::optional<double> anchor_y;  ///< The pivot's height in world pixels, unless there is a `pivot_y`.
  std::optional<Position> mount;   ///< Fractions of the frame.
  std::optional<double> fps;
  std::vector<int> durations;
  std::optional<Play> play;
  FrameEdits edits;  ///< For the first animation, where there are no `anims`.
  std::vector<MarkEntry> marks;
  bool teams = true;
  PaintEntry team_paint;
  std::vector<AnimEntry> anims;
  std::optional<Directions> directions;
  bool mirror = false;
  bool names_things = false;  ///< It has `keys`, for the things on its sheet.
  std::optional<int> row;
  std::optional<int> object;
  std::string palette_file;
  CleanOptions hints;        ///< All but the size and the colours of `palette_file`, which the bake fills in.
  std::optional<int> faces;  ///< As in compass.h.
  Defaulted defaulted;
  LookEntry look;
  std::optional<TextureEntry> texture;  ///< Set where its one file is a terrain's texture.

  [[nodiscard]] bool has_sheet() const;
  [[nodiscard]] bool has_anim_files() const;
  /// Whether a sprite is only part of the sheet.
  [[nodiscard]] bool picks() const { return names_things || row || object; }
  /// Whether it speaks of more than one drawing on its own sheet.
  [[nodiscard]] bool expects_several() const;
  /// 4 or 8, or 0 when it names no facing.
  [[nodiscard]] int painted_headings() const;
  /// How many headings to bake by turning, for art that would have `own` without this entry.
  [[nodiscard]] int heading_count(int own) const;
  /// For one of its own files or its animations', with that file's mends among the options.
  [[nodiscard]] SheetHints hints_for(const SheetFile& file) const;
  /// Its sheets and masks.
  [[nodiscard]] std::vector<NamedFile> images() const;
  bool operator==(const SpriteEntry&) const = default;
};

/// One of `species`.
struct SpeciesEntry {
  std::string key;
  Place place;
  std::string file;
  std::string decals_file;  ///< Empty for the built-in scars.
  SpeciesOptions options;   ///< All but the decals' pixels.
  std::optional<bool> finished;
};

struct ManifestData {
  std::string file;
  bool steel_tide = false;
  std::vector<Team> teams;
  int sun = 7;                        ///< Where it shines from, as in compass.h.
  SpriteEntry defaults;               ///< Already part of each entry that has a sheet.
  std::vector<SpriteEntry> sprites;   ///< In the order of the text, with distinct keys.
  std::vector<SpeciesEntry> species;  ///< Likewise.
  std::vector<SoundEntry> sounds;
  std::vector<MapEntry> maps;
  Terrains terrains;
  std::vector<OrderEntry> orders;  ///< With their lists spelt out. Each comes after the one that it is `from`.
  std::map<std::string, std::vector<std::string>> waivers;  ///< From a key to the names of rules.
  /// For each of `sprites`, all the text that it was read from.
  std::vector<Digest> sprite_digests;
  std::vector<Diagnostic> warnings;

  /// The entry of a terrain's sprite, or null unless it has a texture. Such entries may follow those of the text.
  [[nodiscard]] const SpriteEntry* texture_of(int terrain) const;
};

/// The field of a sprite that sets a member of CleanOptions, or `file` when none does.
[[nodiscard]] std::string_view field_for_hint(std::string_view member);

}  // namespace kiln
