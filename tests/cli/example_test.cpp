#include <regex>

#include "cli/command_test.h"
#include "core/digest.h"
#include "export/cells.h"
#include "support/lighting.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string text_of(const fs::path& path) {
  const Bytes bytes = read_bytes(path);
  return {bytes.begin(), bytes.end()};
}

class Example : public CommandTest {
 protected:
  Example() { fs::copy(source_dir() / "examples/skirmish", temp / "game", fs::copy_options::recursive); }

  /// Of the pages, the sounds and the maps. When a change is meant to alter it, look and listen first.
  [[nodiscard]] std::string digest_of(const std::string& folder) const {
    Digest all;
    for (const auto& [name, bytes] : files_in(folder)) {
      all = name.ends_with(".png")    ? all.with(image_at(fs::path(folder) / name))
            : name.ends_with(".json") ? all
                                      : all.with(bytes);
    }
    return all.hex();
  }
};

TEST_F(Example, IsAWholeGameWithEveryImageDeleted) {
  fs::remove_all(temp / "game/sheets");
  const Ran ran = run({"bake", "game", "-o", "out", "--json"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  const Atlas atlas = atlas_in("out");
  EXPECT_GE(std::ranges::count(atlas.sprites, Source::program, &Sprite::source), 40);
  EXPECT_EQ(std::ranges::count(atlas.sprites, Source::sheet, &Sprite::source), 0);
  EXPECT_GE(std::stoi(ran.json("/cells")), 1500);
  EXPECT_GE(files_in("out/sounds").size(), 10);
  EXPECT_TRUE(has("out/maps/delta.tmj") && has("out/maps/isles.tmj"));
  EXPECT_EQ(digest_of("out"), "7653fa325eae629b5b626a0c20a0e53b");
}

TEST_F(Example, OfTheFirstReleaseDrawsWhatItDrewThen) {
  fs::copy(source_dir() / "tests/compatibility/0.1/example", temp / "first", fs::copy_options::recursive);
  fs::remove_all(temp / "first/sheets");
  expect_done({"bake", "first", "-o", "out"});
  EXPECT_EQ(digest_of("out"), "c6dc03736d9a8f816a1c1fd7fd183605");
}

TEST_F(Example, FallsBackFromABrokenImageUnlessStrict) {
  write("game/sheets/truck.png", "<html>");
  EXPECT_EQ(run({"bake", "game", "-o", "out", "--strict"}).status, 1);
  EXPECT_THAT(run({"bake", "game", "-o", "out"}).err, HasSubstr("warning: game/sheets/truck.png"));
  EXPECT_EQ(atlas_in("out").find("truck")->source, Source::program);
}

TEST_F(Example, BakesThePinnedFilesAtAnyThreadCount) {
  for (const char* threads : {"1", "2", "8"}) {
    expect_done({"bake", "game", "-o", threads, "--threads", threads, "--strict", "--no-cache"});
  }
  EXPECT_EQ(digest_of("1"), "06e3910371b6549e24182b20d6939781");
  EXPECT_TRUE(files_in("2") == files_in("1"));
  EXPECT_TRUE(files_in("8") == files_in("1"));
}

TEST_F(Example, HasOneSunForEveryUnitAtEveryHeading) {
  expect_done({"bake", "game", "-o", "out"});
  const Atlas atlas = atlas_in("out");
  const auto boxed = [&](const Sprite& sprite, int heading) {
    return exports::whole_frame(atlas, sprite, sprite.cell(0, heading % sprite.headings, 0));
  };
  int units = 0;
  for (const Sprite& sprite : atlas.sprites) {
    if (sprite.headings == 1 || sprite.teams.empty() || sprite.key == "missile") continue;
    ++units;
    const Sprite* apart = atlas.find(sprite.key + ".shadow");
    const Sprite& shaded = apart != nullptr ? *apart : sprite;
    const Point step = shadow_step(boxed(sprite, 0), boxed(shaded, 0), apart != nullptr ? 16 : 3);
    EXPECT_TRUE(step.x > 0 && step.y == step.x) << sprite.key;
    for (int heading = 0; heading < sprite.headings; ++heading) {
      const Image cell = boxed(sprite, heading);
      const double light = light_direction(cell, boxed(sprite, heading + sprite.headings / 2));
      EXPECT_LT(degrees_apart(light, 315), 45) << sprite.key << " at " << heading;
      EXPECT_EQ(shadow_step(cell, boxed(shaded, heading), step.x + 1), step) << sprite.key << " at " << heading;
    }
  }
  EXPECT_GE(units, 18);
}

class Manual : public CommandTest {
 protected:
  static std::vector<std::string> blocks(const std::string& page, const std::string& language) {
    const std::string text = text_of(source_dir() / "docs" / page);
    const std::string fence = "```" + language + '\n';
    std::vector<std::string> found;
    for (std::size_t at = text.find(fence); at != text.npos; at = text.find(fence, at)) {
      at += fence.size();
      found.push_back(text.substr(at, text.find("```", at) - at));
    }
    EXPECT_FALSE(found.empty()) << page;
    return found;
  }
};

TEST_F(Manual, ItsProgramsBakeInAStarterProject) {
  expect_done({"init", "game"});
  for (const char* page : {"parts.md", "tutorial.md"}) {
    for (const std::string& program : blocks(page, "lua")) {
      write("game/programs/shown.lua", program);
      expect_done({"bake", "game", "-o", "out", "--strict"});
    }
  }
  const Sprite unit = *atlas_in("out").find("shown");
  EXPECT_TRUE(unit.frames > 1 && unit.teams.size() == 4);
}

TEST_F(Manual, ItsSoundsAndMapsBake) {
  for (const char* page : {"sounds.md", "maps.md"}) {
    write("game/manifest.json", blocks(page, "json").at(0));
    expect_done({"bake", "game", "-o", "out", "--strict"});
  }
  EXPECT_TRUE(has("out/maps/pond.tmj"));
  EXPECT_FALSE(has("out/sounds"));
}

TEST_F(Manual, AndTheCompletionsHaveEveryDrawingCall) {
  expect_done({"init", "game"});
  EXPECT_TRUE(has("game/.luarc.json") && has("game/types/kiln/effects.lua"));
  const std::string types = text_of(temp / "game/types/spritekiln.lua");
  const std::string reference = text_of(source_dir() / "docs/drawing.md");
  const std::string source = text_of(source_dir() / "src/script/canvas_calls.cpp");
  const std::regex usage("\"c(:\\w+)");
  int calls = 0;
  for (std::sregex_iterator call(source.begin(), source.end(), usage), end; call != end; ++call, ++calls) {
    EXPECT_NE(types.find(call->str(1) + '('), types.npos) << call->str(1);
    EXPECT_NE(reference.find(call->str(1) + '('), reference.npos) << call->str(1);
  }
  EXPECT_GE(calls, 19);
}

}  // namespace
}  // namespace kiln::test
