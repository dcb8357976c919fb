#include "cli/command_test.h"

namespace kiln::test {
namespace {

using Check = CommandTest;

TEST_F(Check, FindsNothingInTheExampleOrAStarterProject) {
  std::filesystem::copy(source_dir() / "examples/skirmish", temp / "game", std::filesystem::copy_options::recursive);
  expect_done({"init", "starter"});
  for (const char* project : {"game", "starter"}) {
    const Ran ran = run({"check", project, "--json"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.json("/findings"), "[]") << ran.err;
  }
}

TEST_F(Check, FailsOnAnErrorUnlessItIsWaived) {
  expect_done({"init", "game"});
  const std::string sprites = R"("sprites": [{"key": "tank", "file": "absent.png"}])";
  write("game/manifest.json", "{" + sprites + "}");
  const Ran ran = run({"check", "game", "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.json("/findings/0/rule"), "\"sheet-fallback\"");
  EXPECT_EQ(ran.json("/findings/0/key"), "\"tank\"");

  write("game/manifest.json", "{" + sprites + R"(, "waive": {"tank": ["sheet-fallback"]}})");
  EXPECT_EQ(run({"check", "game"}).status, 0);
}

TEST_F(Check, NeedsToKnowWhatAClipIs) {
  write("fall.png", Image(8, 8));
  const Ran ran = run({"check", "fall.png"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::HasSubstr("--as"));
}

}  // namespace
}  // namespace kiln::test
