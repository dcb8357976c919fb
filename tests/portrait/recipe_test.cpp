#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "bases.h"
#include "spritekiln/random.h"
#include "support/files.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

/// One line for each id: its recipe, then the hashes of its face and of its 24-pixel icon.
std::string vectors() {
  const Species species = species_of(beetle());
  std::string text;
  for (int number = 0; number < 300; ++number) {
    const std::string id = id_of(number);
    Individual individual{id, number % 3 == 0, number % 11 / 10.0, number % 4};
    if (number % 7 == 0) individual.kinds = {number % 2 == 0 ? ScarKind::gash : ScarKind::stitch};
    const Recipe recipe = species.recipe(individual).value();
    text += fmt::format("{}\t{}\t{:016x}\t{:016x}\n", id, to_json(recipe), pixel_hash(species.portrait(recipe)),
                        pixel_hash(species.portrait(recipe, 24)));
  }
  return text;
}

// Players know their rivals by these faces. If this fails, mend the code and never the file.
TEST(Recipe, FrozenVectorsHold) {
  const Bytes frozen = read_bytes(source_dir() / "tests/portrait/frozen_vectors.tsv");
  EXPECT_EQ(vectors(), std::string(frozen.begin(), frozen.end()));
}

TEST(Recipe, ARegularsHueIsItsStreamsFirstDraw) {
  const Species species = species_of(beetle());
  EXPECT_DOUBLE_EQ(species.recipe({"skitter-1"})->hue, (2 * 0.5630422718822956 - 1) * 4);
  EXPECT_DOUBLE_EQ(species.recipe({.id = "skitter-1", .variance = 1})->hue, (2 * 0.5630422718822956 - 1) * 11.2);
}

TEST(Recipe, ChampionsFillSixFamiliesAndFourTones) {
  const Species species = species_of(beetle());
  constexpr double families[] = {-60, -32, 0, 22, 48, 95};
  std::set<std::pair<double, double>> accents;
  for (int number = 0; number < 1000; ++number) {
    const Recipe recipe = species.recipe({id_of(number), true}).value();
    ASSERT_EQ(recipe.hue, families[static_cast<int>(6 * Random(id_of(number)).next())]);
    accents.emplace(recipe.hue, recipe.saturation);
  }
  EXPECT_EQ(accents.size(), 24);
}

TEST(Recipe, OnlyANameGivesAGashOrAStitch) {
  const Species species = species_of(beetle());
  std::set<ScarKind> drawn;
  for (int number = 0; number < 100; ++number) {
    const Recipe recipe = species.recipe({.id = id_of(number), .scars = 3}).value();
    for (const Scar& scar : recipe.scars) drawn.insert(scar.kind);
  }
  EXPECT_EQ(drawn.size(), 6);
  EXPECT_EQ(*drawn.rbegin(), ScarKind::acid);

  Recipe wanted = species.recipe({.id = "a", .scars = 2}).value();
  wanted.scars[1].kind = ScarKind::gash;
  EXPECT_EQ(species.recipe({.id = "a", .kinds = {std::nullopt, ScarKind::gash}}).value(), wanted);
}

TEST(Recipe, ReadsBackFromJsonExactly) {
  const Recipe recipe = species_of(beetle()).recipe({"野牛", false, 0.37, 3}).value();
  EXPECT_EQ(parse_recipe(to_json(recipe)).value(), recipe);
  for (const char* bad : {"", "[]", R"({"hue":1})", R"({"hue":1e9,"saturation":1,"lightness":1})",
                          R"({"hue":0,"saturation":1,"lightness":1,"scars":[3]})",
                          R"({"hue":0,"saturation":1,"lightness":1,"scars":[{"kind":"bite","x":-1,"y":2}]})"}) {
    EXPECT_FALSE(parse_recipe(bad)) << bad;
  }
}

TEST(Recipe, BadInputIsNamed) {
  const Species species = species_of(beetle());
  for (const double variance : {-0.1, 1.1, std::nan("")})
    EXPECT_EQ(species.recipe({"a", false, variance}).error().field, "variance");
  for (const int scars : {-1, 65}) EXPECT_EQ(species.recipe({"a", false, 0, scars}).error().field, "scars");
  EXPECT_THAT(parse_scar_kind("bruise").error().message(), HasSubstr("slash, claw"));
  EXPECT_THAT(Species::load(Image(8, 8)).error().message(), HasSubstr("empty"));
  EXPECT_THAT(Species::load(Image()).error().message(), HasSubstr("empty"));
}

TEST(Recipe, RefusesSettingsThatLetARegularPassForAChampion) {
  const auto fault = [](const Variation& variation) {
    const Result<Species> species = Species::load(beetle(), {.variation = variation});
    return species ? "none" : species.error().field;
  };
  EXPECT_EQ(fault({.widest_hue = 22}), "families");
  EXPECT_EQ(fault({.families = {10, 90}}), "families");
  EXPECT_EQ(fault({.ramps = {{1.05, 0.97}}}), "ramps");
  EXPECT_EQ(fault({.saturation = 0.4, .lightness = 0.3}), "ramps");
  EXPECT_EQ(fault({.families = {0, 180}, .widest_hue = 40}), "none");
}

}  // namespace
}  // namespace kiln::test
