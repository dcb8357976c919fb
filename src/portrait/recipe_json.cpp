#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "core/fail.h"
#include "core/size_limits.h"
#include "portrait/draws.h"

namespace kiln {
namespace {

Result<double> read_number(const nlohmann::json& object, const char* name, double low, double high) {
  const auto found = object.find(name);
  if (found != object.end() && found->is_number() && *found >= low && *found <= high) return found->get<double>();
  return fail({.field = name,
               .cause = fmt::format("this must be a number from {} to {}", low, high),
               .mend = "keep the recipe as it was written"});
}

Result<Scar> read_scar(const nlohmann::json& object) {
  const auto name = object.find("kind");
  const Result<ScarKind> kind =
      parse_scar_kind(name != object.end() && name->is_string() ? name->get<std::string>() : "");
  if (!kind) return fail(kind.error());
  const Result<double> x = read_number(object, "x", 0, limits::image_side);
  const Result<double> y = read_number(object, "y", 0, limits::image_side);
  if (!x || !y) return fail((x ? y : x).error());
  return Scar{*kind, static_cast<int>(*x), static_cast<int>(*y)};
}

/// A recipe from before there were sets or dyes has neither field.
Result<void> read_look(const nlohmann::json& object, Recipe& recipe) {
  const auto text = [](const nlohmann::json& value) { return value.is_string() ? value.get<std::string>() : ""; };
  if (const auto name = object.find("scar_set"); name != object.end()) {
    const Result<ScarSet> set = parse_scar_set(text(*name));
    if (!set) return fail({.field = "scar_set", .cause = set.error().cause, .mend = set.error().mend});
    recipe.scar_set = *set;
  }
  if (const auto color = object.find("dye"); color != object.end()) {
    recipe.dye = parse_color(text(*color));
    if (!recipe.dye)
      return fail({.field = "dye", .cause = "this must be a colour", .mend = "keep the recipe as it was written"});
  }
  return {};
}

}  // namespace

std::string to_json(const Recipe& recipe) {
  std::vector<std::string> scars;
  scars.reserve(recipe.scars.size());
  for (const Scar& scar : recipe.scars)
    scars.push_back(fmt::format(R"({{"kind":"{}","x":{},"y":{}}})", to_string(scar.kind), scar.x, scar.y));
  std::string look;
  if (recipe.scar_set != ScarSet::strokes) look += fmt::format(R"(,"scar_set":"{}")", to_string(recipe.scar_set));
  if (recipe.dye) look += fmt::format(R"(,"dye":"{}")", to_hex(*recipe.dye));
  return fmt::format(R"({{"hue":{},"saturation":{},"lightness":{},"scars":[{}]{}}})", recipe.hue, recipe.saturation,
                     recipe.lightness, fmt::join(scars, ","), look);
}

Result<Recipe> parse_recipe(std::string_view json) {
  const nlohmann::json object = nlohmann::json::parse(json, nullptr, false);
  if (!object.is_object()) return fail("the recipe is not a JSON object", "keep the recipe as it was written");
  const std::array numbers = {read_number(object, "hue", -360, 360), read_number(object, "saturation", 0, 4),
                              read_number(object, "lightness", 0, 4)};
  for (const Result<double>& number : numbers) {
    if (!number) return fail(number.error());
  }
  Recipe recipe{*numbers[0], *numbers[1], *numbers[2]};
  if (const Result<void> look = read_look(object, recipe); !look) return fail(look.error());
  const auto scars = object.find("scars");
  if (scars == object.end()) return recipe;
  if (!scars->is_array() || scars->size() > faces::most_scars) {
    return fail({.field = "scars",
                 .cause = "this must be a list of up to 64 scars",
                 .mend = "keep the recipe as it was written"});
  }
  for (const nlohmann::json& entry : *scars) {
    const Result<Scar> scar = read_scar(entry);
    if (!scar) return fail({.field = fmt::format("scars[{}]", recipe.scars.size()), .cause = scar.error().message()});
    recipe.scars.push_back(*scar);
  }
  return recipe;
}

}  // namespace kiln
