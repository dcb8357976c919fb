#include "studio/routes.h"

namespace kiln::studio {
namespace {

/// A champion's accent by its number, or else the individual with the request's id.
Result<Recipe> recipe_of(const Visit& visit, const Species& species) {
  const Request& request = visit.request;
  if (request.has("accent")) {
    return species.recipe({.champion = true, .accent = 1 + request.number("accent", 0, species.accent_count() - 1)});
  }
  if (!request.has("id")) return Recipe{};
  const std::string id = request.text("id");
  return species.recipe({.id = id,
                         .champion = request.has("champion"),
                         .variance = request.number("variance", 0, 100) / 100.0,
                         .scars = request.number("scars", 0, INT32_MAX)});
}

template <class Answer>
Result<Reply> with_face(const Visit& visit, Answer answer) {
  return load_species(visit.snapshot.input, visit.request.text("species")).and_then([&](const Species& species) {
    return recipe_of(visit, species).map([&](const Recipe& recipe) -> Reply { return answer(species, recipe); });
  });
}

}  // namespace

Result<Reply> list_species(const Visit& visit) {
  return JsonText::list(visit.snapshot.manifest().species, [](const SpeciesEntry& entry) {
    const Variation& variation = entry.options.variation;
    return JsonText::object({{"key", entry.key},
                             {"file", entry.file},
                             {"families", variation.families},
                             {"tones", variation.ramps.size()}});
  });
}

Result<Reply> describe_face(const Visit& visit) {
  return with_face(visit, [](const Species&, const Recipe& recipe) { return JsonText::raw(to_json(recipe)); });
}

Result<Reply> face_picture(const Visit& visit) {
  return with_face(visit, [&](const Species& species, const Recipe& recipe) {
    const bool sized = visit.request.has("size");
    return png_reply(
        species.portrait(recipe, sized ? std::optional(visit.request.number("size", 1, 512)) : std::nullopt));
  });
}

}  // namespace kiln::studio
