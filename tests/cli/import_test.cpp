#include "cli/command_test.h"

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

}  // namespace
}  // namespace kiln::test
