#include <fmt/core.h>
#include <xxhash.h>

#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "portrait/decals.h"
#include "portrait/draws.h"
#include "portrait/icon.h"
#include "portrait/tint.h"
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

/// The middle of a pixel of `from`, as a pixel of `to`.
Point carried(Point at, Rect from, Size to) {
  const auto of = [](std::int64_t offset, int source, int result) {
    return static_cast<int>(maths::floor_div<std::int64_t>((2 * offset + 1) * result, 2 * source));
  };
  return {of(at.x - from.x, from.w, to.w), of(at.y - from.y, from.h, to.h)};
}

}  // namespace

struct Species::Data {
  faces::AccentMap accents;
  SpeciesOptions options;
  Rect body;
  Rect window;
  std::uint64_t hash = 0;

  [[nodiscard]] Image decal(ScarKind kind, int side, bool pale_skin) const {
    const int cell = options.decals.height();
    const Rect own{static_cast<int>(kind) * cell, 0, cell, cell};
    const bool supplied = cell > 0 && own.right() <= options.decals.width();
    return supplied ? area_average(options.decals.crop(own), {side, side}) : faces::draw_decal(kind, side, pale_skin);
  }

  /// `face` shows `shown` of the base, at any scale.
  void add_scars(Image& face, Rect shown, std::span<const Scar> scars) const {
    const int side = faces::scar_side({static_cast<int>(std::int64_t{body.w} * face.width() / shown.w),
                                       static_cast<int>(std::int64_t{body.h} * face.height() / shown.h)});
    for (const Scar& scar : scars) {
      const Point at = carried({scar.x, scar.y}, shown, face.size());
      // Its place picks its slant, which then needs no room in the recipe.
      faces::apply_decal(face, decal(scar.kind, side, faces::is_pale(face, at, side)), at, (scar.x + scar.y) % 2 != 0);
    }
  }
};

Result<Species> Species::load(ImageView base, SpeciesOptions options) {
  const Result<Rect> window = limits::check_image(base.width(), base.height())
                                  .and_then([&] { return faces::check_variation(options.variation); })
                                  .and_then([&] { return check_decals(options.decals); })
                                  .and_then([&] { return faces::icon_window(base, options.crop); });
  if (!window) return fail(window.error());
  faces::AccentMap accents(base, options.protect);
  Image protect(static_cast<int>(options.protect.size()), 1);
  std::ranges::copy(options.protect, protect.pixels().begin());
  const std::string parts = fmt::format("{} {} {} {} {} {} {}", pixel_hash(accents.image()), pixel_hash(protect),
                                        pixel_hash(options.decals), window->x, window->y, window->w, window->h);
  const std::uint64_t hash = XXH3_64bits(parts.data(), parts.size());
  return Species(std::make_shared<const Data>(
      Data{std::move(accents), std::move(options), faces::body_bounds(base), *window, hash}));
}

std::vector<Diagnostic> Species::warnings() const {
  const auto body =
      std::ranges::count_if(data_->accents.image().pixels(), [](Rgba color) { return color.a > faces::body_alpha; });
  const auto percent = static_cast<std::int64_t>(data_->accents.accent_pixels()) * 100 / body;
  if (percent >= least_accent_percent) return {};
  return {
      {.cause = fmt::format("only {}% of the portrait is accent colour, so its individuals will look alike", percent),
       .mend = "give it more colour that is neither grey, very dark nor very pale, or protect fewer colours"}};
}

Result<Recipe> Species::recipe(const Individual& individual) const {
  return faces::draw_recipe(individual, data_->options.variation, data_->accents.image());
}

Image Species::portrait(const Recipe& recipe, std::optional<int> size) const {
  assert(!size || (*size >= 1 && *size <= faces::largest_icon));
  Image face = data_->accents.recolored(recipe);
  const Rect window = data_->window;
  const Rect place = size ? faces::icon_place(window.size(), *size) : window;
  // Scars are drawn on whichever has the larger pixels, so that they neither blur nor look finer than the face.
  const bool reduces = place.w < window.w || place.h < window.h;
  if (!reduces) data_->add_scars(face, face.bounds(), recipe.scars);
  if (!size) return face;
  Image scaled = faces::scale_icon(face.crop(window), place.size());
  if (reduces) data_->add_scars(scaled, window, recipe.scars);
  Image icon(*size, *size);
  icon.paste(scaled, place.x, place.y);
  return icon;
}

Image Species::recolor(ImageView clip, const Recipe& recipe) const {
  return faces::AccentMap(clip, data_->options.protect).recolored(recipe);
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
    Image& image = images.emplace_back(faces::AccentMap(own, protect).recolored(recipe));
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
