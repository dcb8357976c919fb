#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/pixel.h"
#include "portrait/bases.h"
#include "portrait/dye.h"
#include "portrait/tint.h"

namespace kiln::test {
namespace {

std::vector<int> accents_of(const Species& species, int count, const std::vector<int>& stored = {}) {
  std::vector<std::string> ids(count);
  std::vector<Champion> champions(count);
  for (int at = 0; at < count; ++at) {
    ids[at] = id_of(at);
    champions[at] = {ids[at], at < std::ssize(stored) ? stored[at] : 0};
  }
  return species.roster(champions).value();
}

Image face_in(const Species& species, int accent) {
  return species.portrait(species.recipe({.id = "any", .champion = true, .accent = accent}).value());
}

/// The difference between the two that are most alike.
int closest_pair(const std::vector<Image>& faces) {
  int least = INT32_MAX;
  for (std::size_t a = 0; a < faces.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      int sum = 0;
      for (std::size_t at = 0; at < faces[a].pixels().size(); ++at)
        sum += channel_distance(faces[a].pixels()[at], faces[b].pixels()[at]);
      least = std::min(least, sum);
    }
  }
  return least;
}

TEST(Roster, TwelveChampionsHaveTwelveAccents) {
  const Species species = species_of(beetle());
  const std::vector<int> accents = accents_of(species, 12);
  std::set<std::uint64_t> faces;
  for (const int accent : accents) faces.insert(pixel_hash(face_in(species, accent)));
  EXPECT_EQ(faces.size(), 12U);
  EXPECT_EQ(face_in(species, accents.front()), species.portrait(species.recipe({id_of(0), true}).value()));
  // A roster that is made again gives these in every release.
  EXPECT_THAT(accents, testing::ElementsAre(7, 5, 12, 2, 10, 18, 15, 1, 23, 8, 6, 3));
}

TEST(Roster, TheFirstFewAreFurtherApartThanAnyInARow) {
  const Species species = species_of(beetle());
  std::vector<Image> chosen;
  std::vector<Image> in_order;
  for (const int accent : accents_of(species, 6)) {
    chosen.push_back(face_in(species, accent));
    in_order.push_back(face_in(species, static_cast<int>(chosen.size())));
  }
  EXPECT_GT(closest_pair(chosen), closest_pair(in_order) * 5 / 4);
}

TEST(Roster, ANewcomerChangesNobodyWhereverItStands) {
  const Species species = species_of(beetle());
  const std::vector<int> accents = accents_of(species, 5, {0, 7, 0, 7, 24});
  EXPECT_THAT(accents, testing::ElementsAre(testing::_, 7, testing::_, 7, 24));
  EXPECT_EQ(std::set(accents.begin(), accents.end()).size(), 4U);
  EXPECT_EQ(accents_of(species, 30, accents_of(species, 9)), accents_of(species, 30));
}

TEST(Roster, GoesRoundAgainWhenAllAreTaken) {
  const Species species = species_of(beetle());
  std::map<int, int> wearers;
  int given = 0;
  for (const int accent : accents_of(species, 60)) EXPECT_EQ(wearers[accent]++, given++ / species.accent_count());
}

TEST(Roster, RefusesAnAccentThatTheSpeciesLacks) {
  const Species species = species_of(beetle());
  EXPECT_EQ(species.roster(std::vector<Champion>{{"a", 25}}).error().field, "accent");
  EXPECT_EQ(species.recipe({.id = "a", .champion = true, .accent = -1}).error().field, "accent");
  EXPECT_EQ(species.recipe({.id = "a", .accent = 3}), species.recipe({.id = "a"}));
}

constexpr Rgba rust_red = rgb(0xb8402f);

/// A joint, a shadow, five of plate, a glint and a badge.
Image robot() {
  return picture(
      {"jsppppplb"},
      {{'j', rgb(0x303034)}, {'s', rgb(0x68686c)}, {'p', rgb(0x8c8c90)}, {'l', rgb(0xffffff)}, {'b', rgb(0x909088)}});
}

TEST(Dye, ColoursAChampionsPlatesAndLeavesTheRest) {
  const Species species = species_of(robot(), {.protect = {rgb(0x909088)}, .dye = rust_red});
  EXPECT_TRUE(species.warnings().empty());
  EXPECT_EQ(species.portrait(species.recipe({.id = "a"}).value()), robot());
  std::vector<Image> faces;
  for (int accent = 1; accent <= species.accent_count(); ++accent) {
    const Recipe recipe = species.recipe({.id = "a", .champion = true, .accent = accent}).value();
    const Image& face = faces.emplace_back(species.portrait(recipe));
    for (const int bare : {0, 7, 8}) EXPECT_EQ(face.at(bare, 0), robot().at(bare, 0));
    EXPECT_GT(faces::chroma(face.at(2, 0)), 40);
    EXPECT_LT(luma(face.at(1, 0)), luma(face.at(2, 0)));
    EXPECT_EQ(species.recolor(robot(), recipe), face);
    EXPECT_EQ(parse_recipe(to_json(recipe)), recipe);
  }
  EXPECT_GT(closest_pair(faces), 100);
}

TEST(Dye, TheTableGivesWhatThePlainLoopDoes) {
  Image image(64, 64);
  std::uint32_t number = 0;
  for (Rgba& pixel : image.pixels()) pixel = rgb(++number * 0x9e3779b1U >> 8);
  const Recipe recipe{.hue = 48, .saturation = 1.3, .dye = rust_red};
  EXPECT_EQ(faces::AccentMap(image, {}).recolored(recipe, 140), faces::recolored_plain(image, {}, recipe, 140));
}

TEST(Dye, IsTheMendForAGreySpeciesAndIsNotGrey) {
  EXPECT_THAT(species_of(robot()).warnings().at(0).mend, testing::HasSubstr("--dye"));
  EXPECT_EQ(Species::load(robot(), {.dye = rgb(0x808890)}).error().field, "dye");
}

}  // namespace
}  // namespace kiln::test
