#include "cli/background.h"
#include "cli/command_test.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Print : public CommandTest {
 protected:
  void program(const std::string& body) const {
    write("next.lua", "return {size = {4, 4}, draw = function(c)\n" + body + "\nc:fill 'red' end}");
    std::filesystem::create_directories(temp / "game/programs");
    std::filesystem::rename(temp / "next.lua", temp / "game/programs/a.lua");
  }
};

TEST_F(Print, GoesToStandardErrorAndTheJsonAndIsNoWarning) {
  program(R"(print("w", c.width, "\27[2J\nerror: forged"))");
  const std::vector<std::string> bake = {"bake", "game", "-o", "out", "--strict", "--json"};
  for (const auto& call : {bake, bake, {"check", "game", "--json"}, {"gallery", "game", "-o", "site", "--json"}}) {
    const Ran ran = run(call);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, StartsWith("print: game/programs/a.lua:2: [a] w\t4\t\\x1b[2J\n  error: forged\n"));
    EXPECT_EQ(ran.json("/warnings"), "[]");
    EXPECT_EQ(ran.json("/printed/0/file"), R"("game/programs/a.lua")");
    EXPECT_EQ(ran.json("/printed/0/line"), "2");
  }
}

TEST_F(Print, ComesBeforeTheErrorOfAProgramThatFails) {
  program("print 'so far' error 'broken'");
  for (const auto& call : {std::vector<std::string>{"bake", "game", "-o", "out"}, {"check", "game"}}) {
    const Ran ran = run(call);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("a.lua:2: [a] so far\nerror: game/programs/a.lua:2: broken"));
  }
}

TEST_F(Print, IsHeardAtEachSaveWhileWatching) {
  program("print 'one'");
  const Background watch(temp.path(), {"bake", "game", "-o", "out", "--watch", "--json"});
  EXPECT_EQ(watch.next_line().json("/printed/0/text"), R"("one")");
  program("print 'second'");
  EXPECT_EQ(watch.next_line().json("/printed/0/text"), R"("second")");
  program("");
  EXPECT_EQ(watch.next_line().json("/printed"), "[]");
}

}  // namespace
}  // namespace kiln::test
