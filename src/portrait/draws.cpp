#include "portrait/draws.h"

#include <fmt/core.h>

#include <cmath>

#include "core/fail.h"
#include "portrait/dye.h"

namespace kiln::faces {
namespace {

constexpr int healed_kinds = 6;
constexpr int placement_tries = 10;
// Scars fall in the middle of the portrait: these are the start and the span of each side.
constexpr double scar_left = 0.28;
constexpr double scar_width = 0.44;
constexpr double scar_top = 0.22;
constexpr double scar_height = 0.52;
constexpr double largest_factor = 4;

tl::unexpected<Diagnostic> refuse(std::string field, std::string cause, std::string mend) {
  return fail({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
}

/// False for a NaN too.
bool within(double value, double low, double high) { return value >= low && value <= high; }

int pick(std::size_t choices, Random random) { return random.integer(0, static_cast<int>(choices) - 1); }

/// The first of the nearest, in reading order.
Point nearest_body_pixel(const Image& base, Point from) {
  Point nearest = from;
  std::int64_t least = INT64_MAX;
  for (int y = 0; y < base.height(); ++y) {
    for (int x = 0; x < base.width(); ++x) {
      const std::int64_t distance = std::int64_t{x - from.x} * (x - from.x) + std::int64_t{y - from.y} * (y - from.y);
      if (distance >= least || base.at(x, y).a <= body_alpha) continue;
      least = distance;
      nearest = {x, y};
    }
  }
  return nearest;
}

Scar draw_scar(Random random, const Image& base) {
  const auto kind = static_cast<ScarKind>(random.integer(0, healed_kinds - 1));
  Point at;
  for (int attempt = 0; attempt < placement_tries; ++attempt) {
    at.x = static_cast<int>((scar_left + scar_width * random.next()) * base.width());
    at.y = static_cast<int>((scar_top + scar_height * random.next()) * base.height());
    if (base.at(at.x, at.y).a > body_alpha) return {kind, at.x, at.y};
  }
  at = nearest_body_pixel(base, at);
  return {kind, at.x, at.y};
}

Recipe draw_regular(const std::string& id, double variance, const Variation& variation) {
  Random random("unit|" + id);
  const auto jitter = [&random](double reach) { return (2 * random.next() - 1) * reach; };
  return {jitter(variation.hue + (variation.widest_hue - variation.hue) * variance), 1 + jitter(variation.saturation),
          1 + jitter(variation.lightness)};
}

}  // namespace

Result<void> check_variation(const Variation& variation) {
  if (!within(variation.hue, 0, 180))
    return refuse("hue", "a regular's hue strays from 0 to 180 degrees", "give a number in that range");
  if (!within(variation.widest_hue, variation.hue, 180)) {
    return refuse("widest_hue", fmt::format("it must be from the narrowest, {}, to 180 degrees", variation.hue),
                  "give a number in that range");
  }
  for (const auto& [field, reach] :
       {std::pair{"saturation", variation.saturation}, {"lightness", variation.lightness}}) {
    if (!within(reach, 0, 1))
      return refuse(field, "a regular's factor strays from 1 by 0 to 1", "give a number in that range");
  }
  if (variation.families.empty()) return refuse("families", "champions have no hues", "give at least one");
  if (variation.ramps.empty()) return refuse("ramps", "champions have no tones", "give at least one");
  for (const double family : variation.families) {
    if (!within(family, -180, 180))
      return refuse("families", fmt::format("{} is not from -180 to 180 degrees", family), "give a hue in that range");
    // A champion of hue 0 is told by its tone.
    if (family != 0 && std::abs(family) <= variation.widest_hue) {
      return refuse("families",
                    fmt::format("a regular's hue strays by up to {} degrees, as far as the champions of {}",
                                variation.widest_hue, family),
                    "move that family further out, or narrow the regulars' range");
    }
  }
  for (const Tone tone : variation.ramps) {
    const std::string name = fmt::format("the tone [{}, {}]", tone.saturation, tone.lightness);
    if (!within(tone.saturation, 0, largest_factor) || !within(tone.lightness, 0, largest_factor)) {
      return refuse("ramps", name + " is not two factors from 0 to 4", "give factors round 1");
    }
    if (within(tone.saturation, 1 - variation.saturation, 1 + variation.saturation) &&
        within(tone.lightness, 1 - variation.lightness, 1 + variation.lightness)) {
      return refuse("ramps", name + " is within a regular's range, so a champion could pass for one",
                    "move it further from 1, or narrow the regulars' range");
    }
  }
  return {};
}

int accent_count(const Variation& variation) {
  return static_cast<int>(variation.families.size() * variation.ramps.size());
}

Result<void> check_accent(int accent, const Variation& variation) {
  if (accent >= 0 && accent <= accent_count(variation)) return {};
  return refuse("accent",
                fmt::format("{} is not one of the species' accents, 1 to {}", accent, accent_count(variation)),
                "give one of those, or leave it out");
}

int own_accent(std::string_view id, const Variation& variation) {
  const int tone = pick(variation.ramps.size(), Random(std::string(id) + "|tone"));
  return 1 + tone * static_cast<int>(variation.families.size()) + pick(variation.families.size(), Random(id));
}

Recipe accent_recipe(int accent, const SpeciesOptions& options) {
  const int families = static_cast<int>(options.variation.families.size());
  const int family = (accent - 1) % families;
  const Tone tone = options.variation.ramps[(accent - 1) / families];
  Recipe recipe{options.variation.families[family], tone.saturation, tone.lightness};
  if (options.dye) recipe.dye = family_dye(*options.dye, family, families);
  return recipe;
}

Random scar_stream(std::string_view id, int index) { return Random(fmt::format("{}|scar|{}", id, index)); }

Result<Recipe> draw_recipe(const Individual& individual, const SpeciesOptions& options, const Image& base) {
  const Variation& variation = options.variation;
  if (const Result<void> known = check_accent(individual.accent, variation); !known) return fail(known.error());
  if (!within(individual.variance, 0, 1)) {
    return refuse("variance", fmt::format("{} is outside 0 to 1", individual.variance),
                  "give 0 for a true-bred unit, up to 1 for the oddest");
  }
  const auto scars = std::max<std::int64_t>(individual.scars, std::ssize(individual.kinds));
  if (individual.scars < 0 || scars > most_scars) {
    return refuse("scars",
                  fmt::format("{} is outside the limit of 0 to {} scars",
                              individual.scars < 0 ? individual.scars : scars, most_scars),
                  "give a number in that range");
  }
  const std::string id(individual.id);
  Recipe recipe = individual.champion
                      ? accent_recipe(individual.accent > 0 ? individual.accent : own_accent(id, variation), options)
                      : draw_regular(id, individual.variance, variation);
  recipe.scar_set = options.scar_set;
  for (int index = 0; index < scars; ++index) {
    Scar& scar = recipe.scars.emplace_back(draw_scar(scar_stream(id, index), base));
    if (index < std::ssize(individual.kinds)) scar.kind = individual.kinds[index].value_or(scar.kind);
  }
  return recipe;
}

}  // namespace kiln::faces
