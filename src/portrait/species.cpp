#include <fmt/core.h>
#include <xxhash.h>

#include "core/fail.h"
#include "core/size_limits.h"
#include "portrait/decals.h"
#include "portrait/draws.h"
#include "portrait/dye.h"
#include "portrait/icon.h"
#include "portrait/roster.h"
#include "portrait/tint.h"
#include "portrait/wounds.h"
#include "transform/resample.h"
#include "transform/team_paint.h"

namespace kiln {
namespace {

// With less of its body in accent colours, even a champion is hard to pick out.
constexpr int least_accent_percent = 12;

Result<void> check_decals(const Image& decals) {
  if (decals.empty()) return {};
  const int count = decals.width() / decals.height();
  if (decals.width() % decals.height() == 0 && count >= 6 && count <= 8) return {};
  return fail({.field = "decals",
               .cause = fmt::format("the image is {}x{}, which is not a row of 6 to 8 squares", decals.width(),
                                    decals.height()),
               .mend = "draw slash, claw, crack, bite, burn and acid side by side, then gash and stitch if you like"});
}

Result<void> check_looks(const SpeciesOptions& options) {
  if (options.dye && faces::chroma(*options.dye) < faces::least_dye_chroma) {
    return fail({.field = "dye",
                 .cause = "this is nearly grey, so champions would still look alike",
                 .mend = "give a stronger colour, such as #b8402f"});
  }
  if (!options.keep_clear) return {};
  if (options.scar_set != ScarSet::wounds) {
    return fail({.field = "keep_clear", .cause = "only wounds keep clear", .mend = "choose the scar set \"wounds\""});
  }
  if (std::ranges::all_of(*options.keep_clear, faces::is_sane)) return {};
  return fail({.field = "keep_clear",
               .cause = "a region is empty, or is not within the image",
               .mend = "give left, top, right and bottom as fractions of the image"});
}

}  // namespace

struct Species::Data {
  faces::AccentMap accents;
  SpeciesOptions options;
  Rect body;
  Rect window;
  std::uint64_t hash = 0;
  faces::Greys greys;
  std::optional<faces::Anatomy> anatomy;  // with wounds

  [[nodiscard]] bool supplies(ScarKind kind) const {
    return !options.decals.empty() && static_cast<int>(kind) < options.decals.width() / options.decals.height();
  }

  /// A species of strokes studies its base only when it is asked for wounds.
  [[nodiscard]] const faces::Anatomy& studied(std::optional<faces::Anatomy>& spare) const {
    return anatomy ? *anatomy : spare.emplace(faces::study(accents.image(), options.keep_clear));
  }

  [[nodiscard]] Image decal(ScarKind kind, int side, bool pale_skin) const {
    const int cell = options.decals.height();
    const Rect own{static_cast<int>(kind) * cell, 0, cell, cell};
    return supplies(kind) ? area_average(options.decals.crop(own), {side, side})
                          : faces::draw_decal(kind, side, pale_skin);
  }

  /// `face` shows `shown` of the base, at any scale.
  void add_decals(Image& face, Rect shown, std::span<const Scar> scars) const {
    const int side = faces::scar_side({static_cast<int>(std::int64_t{body.w} * face.width() / shown.w),
                                       static_cast<int>(std::int64_t{body.h} * face.height() / shown.h)});
    for (const Scar& scar : scars) {
      const Point at = faces::carried({scar.x, scar.y}, shown, face.size());
      // Its place picks its slant, which then needs no room in the recipe.
      faces::apply_decal(face, decal(scar.kind, side, faces::is_pale(face, at, side)), at, (scar.x + scar.y) % 2 != 0);
    }
  }

  void add_scars(Image& face, Rect shown, const Recipe& recipe) const {
    if (recipe.scars.empty()) return;
    if (recipe.scar_set == ScarSet::strokes) return add_decals(face, shown, recipe.scars);
    std::optional<faces::Anatomy> spare;
    // Wounds are fitted to the base's own colours, so that a promotion leaves their shapes as they were.
    faces::Skin skin(studied(spare), faces::scale_icon(accents.image().crop(shown), face.size()), shown);
    for (const Scar& scar : recipe.scars) {
      if (supplies(scar.kind)) {
        Image marked = face;
        add_decals(marked, shown, {&scar, 1});
        skin.copy_unless_clear(marked, face);
      } else {
        skin.wound(scar, face);
      }
    }
  }
};

Result<Species> Species::load(ImageView base, SpeciesOptions options) {
  const Result<Rect> window = limits::check_image(base.width(), base.height())
                                  .and_then([&] { return faces::check_variation(options.variation); })
                                  .and_then([&] { return check_decals(options.decals); })
                                  .and_then([&] { return check_looks(options); })
                                  .and_then([&] { return faces::icon_window(base, options.crop); });
  if (!window) return fail(window.error());
  faces::AccentMap accents(base, options.protect);
  Image protect(static_cast<int>(options.protect.size()), 1);
  std::ranges::copy(options.protect, protect.pixels().begin());
  std::string parts = fmt::format("{} {} {} {} {} {} {}", pixel_hash(accents.image()), pixel_hash(protect),
                                  pixel_hash(options.decals), window->x, window->y, window->w, window->h);
  std::optional<faces::Anatomy> anatomy;
  if (options.scar_set == ScarSet::wounds) anatomy = faces::study(accents.image(), options.keep_clear);
  if (options.keep_clear) {
    parts += " clear";
    for (const Rect box : anatomy->clear) parts += fmt::format(" {} {} {} {}", box.x, box.y, box.w, box.h);
  }
  const faces::Greys greys = faces::find_greys(base, options.protect);
  const std::uint64_t hash = XXH3_64bits(parts.data(), parts.size());
  return Species(std::make_shared<const Data>(Data{std::move(accents), std::move(options), faces::body_bounds(base),
                                                   *window, hash, greys, std::move(anatomy)}));
}

std::vector<Diagnostic> Species::warnings() const {
  const auto body =
      std::ranges::count_if(data_->accents.image().pixels(), [](Rgba color) { return color.a > faces::body_alpha; });
  const auto accents = static_cast<std::int64_t>(data_->accents.accent_pixels());
  const auto percent = accents * 100 / body;
  const bool dye_helps = (accents + data_->greys.pixels) * 100 / body >= least_accent_percent;
  if (percent >= least_accent_percent || (dye_helps && data_->options.dye)) return {};
  return {
      {.cause = fmt::format("only {}% of the portrait is accent colour, so its individuals will look alike", percent),
       .mend = dye_helps
                   ? "give its champions a dye: \"dye\": \"#b8402f\" in the species, or --dye b8402f"
                   : "give it more colour that is neither grey, very dark nor very pale, or protect fewer colours"}};
}

Result<Recipe> Species::recipe(const Individual& individual) const {
  Result<Recipe> recipe = faces::draw_recipe(individual, data_->options, data_->accents.image());
  if (recipe && data_->anatomy) faces::place_wounds(*data_->anatomy, individual.id, recipe->scars);
  return recipe;
}

int Species::accent_count() const { return faces::accent_count(data_->options.variation); }

Result<std::vector<int>> Species::roster(std::span<const Champion> champions) const {
  return faces::share_accents(champions, data_->accents.image(), data_->options, data_->greys.main);
}

std::vector<Region> Species::kept_clear() const {
  if (data_->options.keep_clear) return *data_->options.keep_clear;
  const double width = data_->accents.image().width();
  const double height = data_->accents.image().height();
  std::optional<faces::Anatomy> spare;
  std::vector<Region> regions;
  for (const Rect box : data_->studied(spare).clear)
    regions.push_back({box.x / width, box.y / height, box.right() / width, box.bottom() / height});
  return regions;
}

Image Species::portrait(const Recipe& recipe, std::optional<int> size) const {
  assert(!size || (*size >= 1 && *size <= faces::largest_icon));
  Image face = data_->accents.recolored(recipe, data_->greys.main);
  const Rect window = data_->window;
  const Rect place = size ? faces::icon_place(window.size(), *size) : window;
  // Scars are drawn on whichever has the larger pixels, so that they neither blur nor look finer than the face.
  const bool reduces = place.w < window.w || place.h < window.h;
  if (!reduces) data_->add_scars(face, face.bounds(), recipe);
  if (!size) return face;
  Image scaled = faces::scale_icon(face.crop(window), place.size());
  if (reduces) data_->add_scars(scaled, window, recipe);
  Image icon(*size, *size);
  icon.paste(scaled, place.x, place.y);
  return icon;
}

Image Species::recolor(ImageView clip, const Recipe& recipe) const {
  return faces::AccentMap(clip, data_->options.protect).recolored(recipe, data_->greys.main);
}

std::vector<Image> Species::recolor(const Atlas& atlas, const Sprite& sprite, const Recipe& recipe) const {
  // Team paint is whatever differs from team to team. With a single team, only its ramp can be told.
  Palette protect = data_->options.protect;
  for (const Team& team : atlas.teams) {
    if (sprite.teams == std::vector{team.name}) std::ranges::copy(team_ramp(team.color), std::back_inserter(protect));
  }
  const std::size_t cells_a_team = sprite.cells.size() / std::max<std::size_t>(1, sprite.teams.size());
  std::vector<Image> images;
  images.reserve(sprite.cells.size());
  for (std::size_t at = 0; at < sprite.cells.size(); ++at) {
    const ImageView own = atlas.pixels(sprite.cells[at]);
    Image& image = images.emplace_back(faces::AccentMap(own, protect).recolored(recipe, data_->greys.main));
    for (std::size_t twin = at % cells_a_team; twin < sprite.cells.size(); twin += cells_a_team) {
      const ImageView other = atlas.pixels(sprite.cells[twin]);
      for (int y = 0; y < own.height() && other.size() == own.size(); ++y) {
        for (int x = 0; x < own.width(); ++x)
          image.at(x, y) = own.at(x, y) == other.at(x, y) ? image.at(x, y) : own.at(x, y);
      }
    }
  }
  return images;
}

std::uint64_t Species::content_hash() const { return data_->hash; }

}  // namespace kiln
