#include "parsing.h"

namespace kiln::test {
namespace {

TEST(SteelTideMod, HasItsOwnDefaultsAndIgnoresTheRest) {
  const ManifestData mod = accepted(R"({"version": "2.0.1", "v": 1, "name": ["A", "B"], "teams": 7, "sounds": [{}],
    "sprites": [{"key": "u.a", "file": "a.png"}], "format": "steel-tide-mod"})");
  EXPECT_TRUE(mod.steel_tide);
  EXPECT_EQ(mod.teams.size(), 4);
  EXPECT_THAT(mod.warnings, testing::IsEmpty());
  EXPECT_EQ(mod.sprites.at(0).hints, (CleanOptions{.frames = 1, .strip = true, .stretch = true}));
}

TEST(SteelTideMod, ABuildingStandsOnItsFootprint) {
  const ManifestData mod = accepted(R"({"format": "steel-tide-mod",
    "defs": [{"id": "fort", "fw": 3, "fh": 2}, {"id": "keep", "extends": "fort", "fw": 4, "sprite": "u.tower"},
             {"id": "x", "extends": "y"}, {"id": "y", "extends": "x"}, {"id": "plant", "extends": "power3"}, {}],
    "sprites": [{"key": "u.fort", "file": "a.png"}, {"key": "u.tower", "file": "a.png", "fh": 100},
                {"key": "tur.fort", "file": "a.png"}, {"key": "u.x", "file": "a.png"},
                {"key": "u.plant", "file": "a.png"}]})");
  ASSERT_EQ(mod.sprites.size(), 5);
  const auto shape = [&](int i) {
    return std::tuple(mod.sprites[i].size.fw, mod.sprites[i].size.fh, mod.sprites[i].anchor_y);
  };
  EXPECT_EQ(shape(0), std::tuple(96, 64, 32.0));
  EXPECT_EQ(shape(1), std::tuple(128, 100, 68.0));
  for (int i = 2; i < 5; ++i) EXPECT_EQ(shape(i), std::tuple(std::nullopt, std::nullopt, std::nullopt));
}

TEST(SteelTideMod, RefusesAnAbsurdFootprint) {
  EXPECT_EQ(refused(R"({"format": "steel-tide-mod", "defs": [{"id": "a", "fw": 1e9}], "sprites": []})").field,
            "defs[0].fw");
}

}  // namespace
}  // namespace kiln::test
