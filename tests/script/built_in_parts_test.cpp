#include <fmt/core.h>
#include <gmock/gmock.h>

#include "script/lua_program.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

int difference(const Drawing& drawing, int a, int b) {
  int count = 0;
  for (std::size_t at = 0; at < drawing.frames[a].pixels().size(); ++at) {
    count += drawing.frames[a].pixels()[at] != drawing.frames[b].pixels()[at] ? 1 : 0;
  }
  return count;
}

Drawing effect(std::string_view name, int seed) {
  constexpr std::string_view text = R"(return {{ size = {{48, 48}}, frames = 12, draw = function(c, _, t)
      require("kiln.effects").{}(c, 24, 30, t, {{ radius = 12, seed = {} }}) end }})";
  return run_lua("a.lua", fmt::format(text, name, seed), {}).value();
}

TEST(BuiltInParts, EffectsFollowTheirSeeds) {
  for (const char* name : {"smoke", "explosion", "muzzle_flash", "sparks", "dust"}) {
    EXPECT_EQ(effect(name, 1), effect(name, 1)) << name;
    EXPECT_NE(effect(name, 1), effect(name, 2)) << name;
  }
}

TEST(BuiltInParts, LoopsChangeNoMoreAtTheSeamThanElsewhere) {
  for (const char* name : {"smoke", "dust"}) {
    const Drawing drawing = effect(name, 3);
    int largest = 0;
    for (int frame = 1; frame < 12; ++frame) largest = std::max(largest, difference(drawing, frame - 1, frame));
    EXPECT_LE(difference(drawing, 11, 0), largest * 5 / 4) << name;
  }
}

TEST(BuiltInParts, AMisspeltOneListsTheRest) {
  EXPECT_THAT(run_lua("a.lua", R"(require "kiln.efects")", {}).error().mend, testing::HasSubstr("kiln/effects.lua"));
}

}  // namespace
}  // namespace kiln::test
