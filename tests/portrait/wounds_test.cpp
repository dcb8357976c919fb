#include <fmt/core.h>

#include <set>

#include "core/pixel.h"
#include "portrait/bases.h"

namespace kiln::test {
namespace {

constexpr Rgba hide = rgb(0x6abe30);
constexpr Rgba collar = rgb(0x3f3fb4);
constexpr Rect left_eye{13, 16, 4, 3};
constexpr Rect right_eye{27, 16, 4, 3};

/// A round head on a collar, enlarged by `pitch`. With `shading` it is as smooth as a painting.
Image ogre(int pitch = 1, bool shading = false) {
  Image image(44 * pitch, 48 * pitch);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const int i = x / pitch;
      const int j = y / pitch;
      const int squared = (2 * i - 43) * (2 * i - 43) + (2 * j - 43) * (2 * j - 43);
      Rgba color = squared > 42 * 42 ? Rgba{} : squared > 39 * 39 ? db32[1] : j > 36 ? collar : hide;
      if (shading && color == hide) color.g = clamp_byte(hide.g + 20 - (x + y) / 3 % 40);
      image.at(x, y) = left_eye.contains(i, j) || right_eye.contains(i, j) ? db32[0] : color;
    }
  }
  return image;
}

Species wounded(const Image& base, SpeciesOptions options = {}) {
  options.scar_set = ScarSet::wounds;
  return species_of(base, std::move(options));
}

/// The pixels that a recipe's last scar changes.
std::vector<Point> last_scar(const Species& species, Recipe recipe, std::optional<int> size = {}) {
  const Image with = species.portrait(recipe, size);
  recipe.scars.pop_back();
  const Image without = species.portrait(recipe, size);
  std::vector<Point> changed;
  for (int y = 0; y < with.height(); ++y) {
    for (int x = 0; x < with.width(); ++x) {
      EXPECT_EQ(with.at(x, y).a, without.at(x, y).a);
      if (with.at(x, y) != without.at(x, y)) changed.push_back({x, y});
    }
  }
  return changed;
}

Recipe with_kind(const Species& species, int number) {
  return species.recipe({.id = id_of(number), .kinds = {static_cast<ScarKind>(number % 8)}}).value();
}

TEST(Wounds, StayOnOneMaterialAndClearOfTheEyes) {
  const Image base = ogre();
  const Species species = wounded(base);
  std::set<std::pair<int, int>> places;
  for (int number = 0; number < 48; ++number) {
    const Recipe recipe = with_kind(species, number);
    const Scar scar = recipe.scars.front();
    places.emplace(scar.x, scar.y);
    const std::vector<Point> changed = last_scar(species, recipe);
    EXPECT_GE(changed.size(), 15U) << number;
    for (const auto [x, y] : changed) {
      EXPECT_EQ(base.at(x, y), base.at(scar.x, scar.y));
      EXPECT_FALSE(left_eye.grown(1).contains(x, y) || right_eye.grown(1).contains(x, y));
    }
  }
  EXPECT_GT(places.size(), 24U);
}

TEST(Wounds, ShowAtEverySizeAndStaySmallOnAnIcon) {
  const Species species = wounded(ogre());
  for (int number = 0; number < 16; ++number) {
    for (const int size : {16, 24, 32}) {
      const std::size_t changed = last_scar(species, with_kind(species, number), size).size();
      EXPECT_GE(changed, 2U) << number << " at " << size;
      EXPECT_LE(changed, size * size / 12U) << number << " at " << size;
    }
  }
}

TEST(Wounds, ANewOneLeavesTheEarlierOnesAndTheColour) {
  const Species species = wounded(ogre());
  for (const std::optional<int> size : {std::optional<int>(), std::optional(24)}) {
    Recipe before = species.recipe({.id = "grom", .champion = true}).value();
    const Image bare = species.portrait(before, size);
    for (int scars = 1; scars <= 8; ++scars) {
      const Recipe now = species.recipe({.id = "grom", .champion = true, .scars = scars}).value();
      const Image earlier = species.portrait(before, size);
      before.scars.push_back(now.scars.back());
      ASSERT_EQ(now, before);
      // A bruise may lie under a later wound, but it is faint.
      for (const auto [x, y] : last_scar(species, now, size))
        EXPECT_LT(std::abs(luma(earlier.at(x, y)) - luma(bare.at(x, y))), 30);
    }
  }
}

TEST(Wounds, KeepClearOfWhatTheUserNames) {
  const std::vector<Region> top = {{0, 0, 1, 0.5}};
  const Species species = wounded(ogre(), {.keep_clear = top});
  EXPECT_EQ(species.kept_clear(), top);
  EXPECT_NE(species.content_hash(), wounded(ogre()).content_hash());
  for (int number = 0; number < 8; ++number) {
    EXPECT_FALSE(last_scar(species, with_kind(species, number)).empty());
    // A stored recipe from before the region was named gives way too.
    for (const Recipe& recipe : {with_kind(species, number), with_kind(wounded(ogre()), number)}) {
      for (const Point at : last_scar(species, recipe)) EXPECT_GE(at.y, 24);
    }
  }
  const Species decalled = wounded(ogre(), {.decals = Image(48, 8, rgb(0xff0000)), .keep_clear = top});
  EXPECT_EQ(last_scar(decalled, {.scars = {{ScarKind::slash, 20, 24}}, .scar_set = ScarSet::wounds}).front().y, 24);
  EXPECT_EQ(Species::load(ogre(), {.keep_clear = top}).error().field, "keep_clear");
  const std::vector<Region> empty = {{0.5, 0, 0.5, 1}};
  EXPECT_EQ(Species::load(ogre(), {.scar_set = ScarSet::wounds, .keep_clear = empty}).error().field, "keep_clear");
}

TEST(Wounds, HaveThePixelsOfEnlargedArt) {
  const Species small = wounded(ogre());
  const Species large = wounded(ogre(3));
  const Image face = small.portrait(with_kind(small, 1));
  const Image enlarged = large.portrait(with_kind(large, 1));
  for (int y = 0; y < enlarged.height(); ++y) {
    for (int x = 0; x < enlarged.width(); ++x) ASSERT_EQ(enlarged.at(x, y), face.at(x / 3, y / 3));
  }
}

TEST(Wounds, TheRecipeSaysWhichSetItUses) {
  const Species old = species_of(ogre());
  const Species species = wounded(ogre());
  const Recipe wounds = species.recipe({.id = "a", .scars = 2}).value();
  const Recipe strokes = old.recipe({.id = "a", .scars = 2}).value();
  EXPECT_EQ(parse_recipe(to_json(wounds)), wounds);
  EXPECT_EQ(to_json(strokes).find("scar_set"), std::string::npos);
  EXPECT_EQ(old.portrait(wounds), species.portrait(wounds));
  EXPECT_EQ(old.portrait(strokes), species.portrait(strokes));
  EXPECT_EQ(parse_recipe(R"({"hue":0,"saturation":1,"lightness":1,"scar_set":"cuts"})").error().field, "scar_set");
}

TEST(Wounds, SurviveBasesWithNoRoomAndPlacesOffTheBase) {
  for (const Size size : {Size{1, 1}, {1, 200}, {200, 2}, {3, 3}, {9, 9}}) {
    const Species species = wounded(Image(size, hide));
    Recipe recipe = species.recipe({.id = "a", .scars = 64}).value();
    recipe.scars.back() = {ScarKind::burn, 16000, 16000};
    EXPECT_EQ(species.portrait(recipe).size(), size);
    for (const int side : {1, 5, 64}) EXPECT_EQ(species.portrait(recipe, side).size(), (Size{side, side}));
  }
}

// An id keeps its face in every release. If this fails, mend the code and not the hash.
TEST(Wounds, KeepTheirPixels) {
  std::uint64_t all = 0;
  for (const Image& base : {ogre(), beetle(), ogre(2, true)}) {
    const Species species = wounded(base, {.dye = rgb(0xb8402f)});
    for (int number = 0; number < 8; ++number) {
      const Recipe recipe =
          species.recipe({id_of(number), number % 2 == 0, 0, 2, {static_cast<ScarKind>(number)}}).value();
      for (const std::optional<int> size : {std::optional<int>(), {32}, {24}, {16}})
        all = all * 31 + pixel_hash(species.portrait(recipe, size));
    }
  }
  EXPECT_EQ(fmt::format("{:016x}", all), "7359048517bdc808");
}

}  // namespace
}  // namespace kiln::test
