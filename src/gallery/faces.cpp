#include "gallery/faces.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/fail.h"
#include "spritekiln/codec.h"
#include "transform/resample.h"

namespace kiln::gallery {
namespace {

// With the base, these fill two rows of six.
constexpr int regulars_shown = 5;
constexpr int champions_shown = 6;
constexpr int largest_face = 256;

/// Champions share a few accents, so the first six ids would show some twice. This takes the first of each hue, then
/// of each tone, and then any.
Result<std::vector<std::string>> varied_champions(const Species& species, const std::string& stem) {
  constexpr int ids_tried = 100;
  std::vector<std::pair<std::string, Recipe>> chosen;
  for (int likeness = 0; likeness < 3; ++likeness) {
    for (int number = 1; number <= ids_tried && chosen.size() < champions_shown; ++number) {
      const std::string id = fmt::format("{}-champion-{}", stem, number);
      const Result<Recipe> recipe = species.recipe({.id = id, .champion = true});
      if (!recipe) return fail(recipe.error());
      const auto is_too_like = [&](const std::pair<std::string, Recipe>& other) {
        const bool same_hue = other.second.hue == recipe->hue;
        const bool same_tone =
            other.second.saturation == recipe->saturation && other.second.lightness == recipe->lightness;
        return other.first == id || (likeness == 0 && same_hue) || (likeness == 1 && same_hue && same_tone);
      };
      if (std::ranges::none_of(chosen, is_too_like)) chosen.emplace_back(id, *recipe);
    }
  }
  std::vector<std::string> ids;
  ids.reserve(chosen.size());
  for (auto& [id, recipe] : chosen) ids.push_back(std::move(id));
  return ids;
}

}  // namespace

Result<SpeciesExhibit> exhibit_species(const std::string& key, const Species& species, int scale) {
  SpeciesExhibit exhibit{key};
  const std::string stem = stem_for(key);
  const Size own = species.portrait({}).size();
  const auto size = std::max(own.w, own.h) > largest_face ? std::optional(largest_face) : std::nullopt;
  const auto add_picture = [&](const std::string& name, const Recipe& recipe) {
    Image face = species.portrait(recipe, size);
    if (scale > 1) face = area_average(face, {face.width() * scale, face.height() * scale});
    exhibit.files.push_back({fmt::format("faces/{}/{}.png", stem, name), encode_png(face)});
    return Picture{exhibit.files.back().name, face.size()};
  };
  const auto add_face = [&](const std::string& name, const Individual& individual) {
    return species.recipe(individual).map([&](const Recipe& recipe) {
      exhibit.faces.push_back(
          {std::string(individual.id), individual.champion, recipe.scars, add_picture(name, recipe)});
    });
  };
  exhibit.base = add_picture("base", {});
  for (int index = 0; index < regulars_shown; ++index) {
    const std::string id = fmt::format("{}-{}", stem, index + 1);
    const Result<void> added =
        add_face(fmt::format("regular-{}", index + 1), {.id = id, .variance = regulars_variance, .scars = index / 3});
    if (!added) return fail(added.error());
  }
  const Result<std::vector<std::string>> ids = varied_champions(species, stem);
  if (!ids) return fail(ids.error());
  for (int index = 0; index < champions_shown; ++index) {
    const Individual champion{.id = (*ids)[index], .champion = true, .scars = 1 + index / 3};
    const Result<void> added = add_face(fmt::format("champion-{}", index + 1), champion);
    if (!added) return fail(added.error());
  }
  return exhibit;
}

}  // namespace kiln::gallery
