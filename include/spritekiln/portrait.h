#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// One base portrait and a unit's id give that unit's face, the same on every machine for ever.
/// docs/portraits.md states the steps.
namespace kiln {

/// The first six are healed, and are what an id draws from. The last two come only when asked for.
enum class ScarKind : std::uint8_t { slash, claw, crack, bite, burn, acid, gash, stitch };

[[nodiscard]] std::string_view to_string(ScarKind kind);
/// The error lists the kinds.
[[nodiscard]] Result<ScarKind> parse_scar_kind(std::string_view name);

/// How scars are placed and drawn. `strokes` are flat marks. `wounds` are painted in shades of the skin under them,
/// stay on one part of the body, and keep clear of the eyes and of each other.
enum class ScarSet : std::uint8_t { strokes, wounds };

[[nodiscard]] std::string_view to_string(ScarSet set);
/// The error lists the sets.
[[nodiscard]] Result<ScarSet> parse_scar_set(std::string_view name);

struct Scar {
  ScarKind kind = ScarKind::slash;
  int x = 0;  ///< The pixel of the base portrait under its middle.
  int y = 0;
  bool operator==(const Scar&) const = default;
};

/// All that sets one individual apart from its species.
struct Recipe {
  double hue = 0;         ///< Degrees to turn.
  double saturation = 1;  ///< A factor.
  double lightness = 1;   ///< A factor.
  std::vector<Scar> scars;
  ScarSet scar_set = ScarSet::strokes;
  std::optional<Rgba> dye;  ///< The colour that the greys take.
  bool operator==(const Recipe&) const = default;
};

/// `{"hue":…,"saturation":…,"lightness":…,"scars":[{"kind":…,"x":…,"y":…}]}`. The numbers read back exactly.
/// `"scar_set"` follows unless it is `strokes`, and `"dye"` if there is one.
[[nodiscard]] std::string to_json(const Recipe& recipe);
/// Reads that back. Unknown fields are ignored.
[[nodiscard]] Result<Recipe> parse_recipe(std::string_view json);

struct Individual {
  std::string_view id;  ///< UTF-8.
  bool champion = false;
  double variance = 0;  ///< From 0 to 1: how far a regular's hue may stray. A champion's does not depend on it.
  int scars = 0;        ///< At least this many, up to 64.
  /// The kinds of the first scars, where the id is not to choose them. There are at least as many scars as these.
  std::vector<std::optional<ScarKind>> kinds;
  /// A champion's accent, from 1, as `Species::roster` gave it. With 0 the id chooses. A regular has none.
  int accent = 0;
};

/// One of a roster.
struct Champion {
  std::string_view id;  ///< UTF-8.
  int accent = 0;       ///< What an earlier call gave it, or 0 for a newcomer.
};

/// Factors for saturation and lightness.
struct Tone {
  double saturation = 1;
  double lightness = 1;
  bool operator==(const Tone&) const = default;
};

/// How far individuals differ. Changing any of these changes existing faces.
struct Variation {
  std::vector<double> families = {-60, -32, 0, 22, 48, 95};                        ///< Champions' hues, in degrees.
  std::vector<Tone> ramps = {{1.3, 1.14}, {1.25, 0.8}, {0.7, 1.2}, {0.72, 0.78}};  ///< Champions' tones.
  double hue = 4;            ///< A regular's hue strays this far either way at variance 0,
  double widest_hue = 11.2;  ///< and this far at variance 1.
  double saturation = 0.08;  ///< Its saturation factor is within this of 1,
  double lightness = 0.05;   ///< and so is its lightness factor.
  bool operator==(const Variation&) const = default;
};

struct SpeciesOptions {
  Palette protect;             ///< Never recoloured, like DB32's outline and team magenta.
  std::optional<Region> crop;  ///< What a sized portrait shows. Without it, the base is trimmed to its body.
  /// Replaces the built-in scars: a row of 6 to 8 square decals, in the order of ScarKind. Empty for none.
  Image decals;
  Variation variation;
  ScarSet scar_set = ScarSet::strokes;  ///< For new recipes. A stored recipe keeps its own.
  /// Where no wound goes, in fractions of the base. It takes the place of the eyes that would be found.
  std::optional<std::vector<Region>> keep_clear;
  /// For a grey species: the first family's champions wear this on their greys, and the other families wear colours
  /// spaced round a painter's wheel from it. Regulars stay grey.
  std::optional<Rgba> dye;
};

/// A base portrait, prepared for quick recolouring. It never changes, copies are cheap, and threads may share one.
class Species {
 public:
  /// Refuses a base with no body, and a variation in which a regular could pass for a champion.
  /// An error's `field` names a member of the options, or is empty.
  [[nodiscard]] static Result<Species> load(ImageView base, SpeciesOptions options = {});

  /// Says when the base has so little accent colour that its individuals will look alike.
  [[nodiscard]] std::vector<Diagnostic> warnings() const;

  /// An error's `field` names a member of `individual`.
  [[nodiscard]] Result<Recipe> recipe(const Individual& individual) const;

  /// How many accents champions can have: each family in each tone.
  [[nodiscard]] int accent_count() const;

  /// An accent for each champion, to store and to pass back here and in `Individual`. Those who have one keep it. Each
  /// newcomer in turn takes the free accent that looks least like those taken, or its id's own when none is taken.
  /// When none is free a new round begins, so no accent is given a third time before all have been given twice.
  [[nodiscard]] Result<std::vector<int>> roster(std::span<const Champion> champions) const;

  /// Where no wound goes, in fractions of the base: the options' `keep_clear`, or else the likely eyes.
  [[nodiscard]] std::vector<Region> kept_clear() const;

  /// The face at the base's own size, or as a square icon of `size` pixels, from 1 to 4,096.
  [[nodiscard]] Image portrait(const Recipe& recipe, std::optional<int> size = {}) const;

  /// A frame or a whole strip of this species in the recipe's colour. Each colour changes alike wherever it is.
  [[nodiscard]] Image recolor(ImageView clip, const Recipe& recipe) const;

  /// The same for a baked sprite: one image for each of its cells, with the team's colours left as they are.
  [[nodiscard]] std::vector<Image> recolor(const Atlas& atlas, const Sprite& sprite, const Recipe& recipe) const;

  /// Equal for species that give the same pixels for every recipe.
  [[nodiscard]] std::uint64_t content_hash() const;

 private:
  struct Data;
  explicit Species(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  std::shared_ptr<const Data> data_;
};

/// A square icon of `size` pixels, from 1 to 4,096. The picture is trimmed to its body, or to `crop`, and keeps its
/// aspect and its outline. Refuses a picture with nothing in it.
[[nodiscard]] Result<Image> make_icon(ImageView picture, int size, std::optional<Region> crop = {});

}  // namespace kiln
