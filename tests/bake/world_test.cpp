#include "bake/memory_project.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

class World : public testing::Test {
 protected:
  [[nodiscard]] Result<Baked> baked(const std::string& members) const {
    const std::string text = "{" + members + "}";
    return parse_manifest(text).and_then([&](const Manifest&) { return bake(project.input(text)); });
  }
  [[nodiscard]] std::string refusal(const std::string& members) const { return error_of(baked(members)).message(); }

  MemoryProject project;
};

TEST_F(World, VariationsGetKeysAndSamplesOfTheirOwn) {
  const auto sounds =
      baked(R"("sounds": [{"key": "z", "preset": "shot", "variations": 2}, {"key": "a", "preset": "shot"}])")
          .value()
          .sounds;
  ASSERT_THAT(sounds, ElementsAre(Field(&Sound::key, "a"), Field(&Sound::key, "z-0"), Field(&Sound::key, "z-1")));
  EXPECT_EQ(sounds[0].samples, sounds[1].samples);
  EXPECT_NE(sounds[1].samples, sounds[2].samples);
}

TEST_F(World, RefusesBadSoundsAndMaps) {
  const std::map<std::string, std::string> faults = {
      {R"("sounds": [{"key": "a", "notes": "C4 H2"}])", "sounds[0].notes: \"H2\" is not a note"},
      {R"("sounds": [{"key": "a", "sustain": 20, "release": 20}])", "limit of 30 seconds"},
      {R"("sounds": [{"key": "a", "sustain": 29, "variations": 64}])", "limit of an hour"},
      {R"("sounds": [{"key": "a"}, {"key": "a"}])", "two sounds"},
      {R"("sounds": [{"key": "a", "zzfx": [,,925]}])", "put double quotes round it"},
      {R"("sounds": [{"key": "a", "zzfx": [0]}])", "sounds[0]: the sound is silent"},
      {R"("maps": [{"key": "a"}])", "nothing to be made from"},
      {"\"maps\": [{\"key\": \"a\", \"grid\": [\"..\",\n\".x\"]}]",
       ":2: maps[0].grid[1]: in line 2 of the grid, column 2"},
      {R"("maps": [{"key": "a", "grid": "x", "legend": {"x": "lava"}}])", "\"water\" or"},
      {R"("maps": [{"key": "a", "seed": 1, "players": 4, "size": [20, 30]}])", "only a square"},
      {R"("terrains": [{"key": "lava"}], "maps": [{"key": "a", "grid": "x", "legend": {"x": "lava"}}])",
       "\"terrain.lava\""},
      {R"("terrains": [{"key": "water", "on": "grass"}])", "terrains[0].on"},
  };
  for (const auto& [members, message] : faults) EXPECT_THAT(refusal(members), HasSubstr(message));
  project.write("m.txt", "\r\n..\r\n.\r\n");
  EXPECT_THAT(refusal(R"("maps": [{"key": "a", "file": "m.txt"}])"), HasSubstr("m.txt:3: "));
}

TEST_F(World, AProjectsOwnTilesSetTheSizeOfTheBuiltInOnes) {
  project.write("programs/terrain.lava.lua", R"(return {size = {16, 16}, draw = function(c) c:fill("orange") end})");
  const auto result = baked(R"("terrains": [{"key": "lava", "on": "grass", "walkable": false}],
      "maps": [{"key": "a", "grid": [".xx", "kxx"],
                "legend": {".": "grass", "x": "lava", "k": {"terrain": "road", "object": "key"}}}])");
  ASSERT_OK(result);
  const Map& map = result->maps.at(0);
  EXPECT_EQ(map.terrains[map.cells.at(1, 0)], (Terrain{"lava", false}));
  EXPECT_THAT(map.objects, ElementsAre(MapObject{"key", "k", {0, 1}}));
  const Image picture = draw_map(map);
  EXPECT_EQ(picture.size(), (Size{48, 32}));
  EXPECT_EQ(picture.at(40, 8), db32[5]);
  EXPECT_TRUE(std::ranges::all_of(picture.pixels(), [](Rgba pixel) { return pixel.a == 255; }));
}

}  // namespace
}  // namespace kiln::test
