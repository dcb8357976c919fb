#include "cli/command_test.h"
#include "support/painter.h"

namespace kiln::test {
namespace {

using Import = CommandTest;

TEST_F(Import, AddsToTheProjectHereOrElsewhereAndReportsIt) {
  write("in/units/tank.png", Image(8, 8, {9, 90, 9, 255}));
  write("rock.png", Image(6, 6, {90, 90, 90, 255}));
  const Ran ran = run({"import", "in", "rock.png", "--into", "game", "--json"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.json("/added"), R"(["units/tank","rock"])");
  EXPECT_EQ(ran.json("/files"), R"(["game/sheets/units/tank.png","game/sheets/rock.png"])");
  expect_done({"bake", "game", "-o", "out", "--strict"});
  EXPECT_EQ(atlas_in("out").sprites.size(), 2);

  EXPECT_EQ(run({"import", "in", "--json"}).json("/manifest"), R"("manifest.json")");
  EXPECT_EQ(run({"import", "in", "--json"}).json("/unchanged"), R"(["units/tank"])");
  EXPECT_EQ(run({"import", "absent.zip"}).status, 1);
  EXPECT_EQ(run({"import"}).status, 2);
}

TEST_F(Import, AHeightMakesOneCharacterOfSheetsThatAreNamedForActions) {
  write("raw/Hero_Attack_sheet.png", paint_strip(punch(), {.pitch = 5}));
  write("raw/hero-wait-sheet.png", paint_strip({knight(), blinking_knight()}, {.pitch = 8}));
  const auto names = [&](const std::string& project, const std::string& key) {
    expect_done({"bake", project, "-o", project + "/out", "--strict"});
    const Atlas atlas = atlas_in(project + "/out");
    EXPECT_EQ(atlas.sprites.size(), 1);
    EXPECT_EQ(atlas.sprites[0].key, key);
    for (const Cell& cell : atlas.sprites[0].cells) EXPECT_EQ(cell.rect.h, 44);
    std::vector<std::string> found;
    for (const Animation& animation : atlas.sprites[0].animations) found.push_back(animation.name);
    return found;
  };
  expect_done({"import", "raw", "--height", "44", "--into", "a"});
  EXPECT_THAT(names("a", "Hero"), testing::ElementsAre("wait", "attack"));
  expect_done({"import", "raw/Hero_Attack_sheet.png", "raw/hero-wait-sheet.png", "--height", "44", "--key", "k",
               "--into", "b"});
  EXPECT_THAT(names("b", "k"), testing::ElementsAre("wait", "attack"));

  write("raw/hero-walk-2-sheet.png", paint_strip({blinking_knight(), knight()}, {.pitch = 6}));
  EXPECT_EQ(run({"import", "raw", "--height", "44", "--into", "a", "--json"}).json("/extended"), R"(["Hero"])");
  EXPECT_THAT(names("a", "Hero"), testing::ElementsAre("wait", "attack", "walk-2"));
}

TEST_F(Import, ACharacterHasItsFoldersNameAndItsSheetsNeedNoOther) {
  for (const char* name : {"cat/sad.png", "cat/sad.PNG.png", "cat/idle.png"})
    write(name, paint_strip({knight(), blinking_knight()}));
  EXPECT_EQ(run({"import", "cat", "--height", "22", "--json"}).json("/added"), R"(["cat"])");
  expect_done({"bake", ".", "-o", "out", "--strict"});
  EXPECT_EQ(atlas_in("out").sprites[0].animations.size(), 3);
  EXPECT_EQ(run({"import", "cat", "--height", "22", "--separate", "--into", "apart", "--json"}).json("/added"),
            R"(["idle","sad.PNG","sad"])");
}

}  // namespace
}  // namespace kiln::test
