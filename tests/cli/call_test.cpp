#include "cli/command_test.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Call = CommandTest;

TEST_F(Call, PrintsTheVersionAndTheHelp) {
  EXPECT_EQ(run({"--version"}).out, "spritekiln " KILN_VERSION "\n");
  for (const char* command : {"init", "bake", "clean", "pack", "portrait", "icons"}) {
    EXPECT_THAT(run({"--help"}).out, HasSubstr(command));
    const Ran help = run({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--threads"));
  }
}

TEST_F(Call, AWrongOneExitsWith2AndNamesTheArgument) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls = {
      {{}, "no command"},
      {{"bakke"}, "bakke"},
      {{"bake"}, "--output"},
      {{"bake", "-o", ""}, "--output"},
      {{"bake", "a", "b", "-o", "out"}, "not expected"},
      {{"bake", "-o", "out", "--threads", "0"}, "--threads"},
      {{"pack", "art", "-o", "out", "--padding", "-1"}, "--padding"},
      {{"pack", "art", "-o", "out", "--max-size", "2k"}, "--max-size"},
      {{"clean", "a.png", "b.png", "-o", "out.png"}, "name a folder"},
      {{"clean", "a.png", "-o", "out.jpg"}, ".jpg"},
      {{"clean", "a.png", "-o", "out", "--frames", "99999999999"}, "--frames"},
      {{"clean", "a.png", "-o", "out", "--size", "48"}, "--size"},
      {{"clean", "a.png", "-o", "out", "--size", "0x4"}, "--size"},
      {{"clean", "a.png", "-o", "out", "--anim-region", "0.5,0,0.4,1"}, "--anim-region"},
      {{"clean", "a.png", "-o", "out", "--pitch", "nan"}, "--pitch"},
      {{"clean", "a.png", "-o", "out", "--background", "pinkish"}, "--background"},
      {{"clean", "a.png", "-o", "out", "--shadow", "blur"}, "keep, soften or remove"},
  };
  for (auto [arguments, clue] : calls) {
    arguments.emplace_back("--json");
    const Ran ran = run(arguments);
    EXPECT_EQ(ran.status, 2) << clue;
    EXPECT_THAT(ran.err, HasSubstr(clue));
    EXPECT_EQ(ran.json("/ok"), "false");
    EXPECT_THAT(ran.json("/errors/0/message"), HasSubstr(clue));
  }
  EXPECT_THAT(files_in("."), testing::IsEmpty());
}

TEST_F(Call, ColorsMessagesOnlyOnATerminalThatAllowsIt) {
  EXPECT_THAT(run({}, {.terminal = true}).err, HasSubstr("\x1b[1;31merror:"));
  EXPECT_THAT(run({}, {.terminal = true, .environment = {"NO_COLOR=1"}}).err, testing::StartsWith("error:"));
  EXPECT_THAT(run({}, {.terminal = true, .environment = {"TERM=dumb"}}).err, testing::StartsWith("error:"));
  EXPECT_THAT(run({}).err, testing::StartsWith("error:"));
}

TEST_F(Call, AnOddFileNameStaysText) {
  const Ran ran = run({"clean", "a\x1b[2J\xff\".png", "-o", "out.png", "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, Not(HasSubstr("\x1b")));
  EXPECT_EQ(ran.json("/errors/0/file"), "\"a\\u001b[2J\uFFFD\\\".png\"");
}

}  // namespace
}  // namespace kiln::test
