#include "script/programs.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(LuaErrors, NameTheLineAndTheMend) {
  const std::vector<std::pair<std::string, std::string>> slips = {
      {"c:fill('stell')", R"(there is no colour "stell"; did you mean "steel"?)"},
      {"c:fill(red)", "put it in quotes"},
      {"c:fill('#ad3333')", R"(not in the palette; use "red")"},
      {"c:roundrect()", R"(did you mean "round_rect"?)"},
      {"return c.widht", R"(did you mean "width"?)"},
      {"c.fill('red')", "use a colon: c:fill(color)"},
      {"c:fill('red', 1)", "too many arguments"},
      {"c:rect(0, 0, 4, 'red')", R"(h of rect must be a number, but is "red"; write it like c:rect(x, y, w, h)"},
      {"c:pixel(0/0, 0, 'red')", "x of pixel is not a number"},
      {"c:rect(0, 0, 4, 4, 'red', {boarder = 1})", R"(did you mean "border"?)"},
      {"c:mirror('sideways')", "use one of left_to_right, top_to_bottom"},
      {"c:stripes(0, 0, 4, 4, {})", "a list with something in it"},
      {"c:stripes(0, 0, 4, 4, {'red'}, {width = 0})", "at least 1"},
      {"c:polygon({1, 2, 3, 4}, 'red')", "a list of two numbers"},
      {"c:stamp({})", "a canvas or a picture"},
      {"c.width = 3", "cannot be set"},
      {"canvas(70000, 1)", "65,535"},
      {"picture('ab', {a = 'red'})", R"(row 1 of the picture has "b")"},
      {"palette {a = '#123456'}", "at the top"},
      {"return math.flor(1)", R"(did you mean "floor"?)"},
      {"return ipars({})", R"(did you mean "ipairs"?)"},
      {"local x; return x.y", "attempt to index a nil value (local 'x')"},
      {"error({})", "stopped with a table"},
      {"error('bare', 0)", "bare"},
      {"x = = 1", "unexpected symbol"},
      {"local function f() return 1 + f() end f()", "stack overflow"},
      {"local function f() c:layer(f) end f()", "stack overflow"}};
  for (const auto& [body, expected] : slips) {
    EXPECT_THAT(complaint(run(drawing_with(body))), AllOf(StartsWith("programs/a.lua:2: "), HasSubstr(expected)));
  }
}

TEST(LuaErrors, InADeclarationNameTheField) {
  const std::vector<std::pair<std::string, std::string>> slips = {
      {"size = 8", "size: it must be a list of two numbers, but is 8; write it like size = {16, 24}"},
      {"size = {8.5, 8}", "size: an item in it must be a whole number"},
      {"size = {9000, 9000}", "size: 9000x9000 in 1 cells is past the limit of 64 megapixels"},
      {"size = {8, 8}, frames = '4'", "frames: it must be a number"},
      {"size = {8, 8}, frames = 5000", "frames: 5000 is past the limit"},
      {"size = {8, 8}, heading = 4", R"(heading: a program has no such field; did you mean "headings"?)"},
      {"size = {8, 8}, rotated = true", "rotated: a program has no such field; write headings = 24"},
      {"size = {8, 8}, anims = {a = {frames = {1}}}", R"(anims: "a" shows frame 1; frames run from 0 to 0)"}};
  for (const auto& [fields, expected] : slips) {
    EXPECT_THAT(complaint(run(drawing_with("", "\n\n" + fields))), StartsWith("programs/a.lua:3: " + expected));
  }
  EXPECT_THAT(complaint(run("")), StartsWith("programs/a.lua: what the program returns must be a table"));
  EXPECT_THAT(complaint(run("return {size = {1, 1}}")), StartsWith("programs/a.lua: draw: it must be a function"));
}

TEST(LuaErrors, KeepALongPathWhole) {
  const std::string path = "programs/" + std::string(100, 'x') + ".lua";
  const Diagnostic error = run_lua(path, "\nerror('no')", {}).error();
  EXPECT_EQ(error.file, path);
  EXPECT_EQ(error.line, 2);
  EXPECT_EQ(error.cause, "no");
}

TEST(LuaErrors, OnlyTextLoads) {
  EXPECT_THAT(complaint(run("\x1bLuaT")), HasSubstr("compiled Lua"));
  EXPECT_THAT(complaint(run("\xff\xfer")), HasSubstr("UTF-16"));
}

TEST(Require, LoadsAPartOnceHoweverItIsSpelt) {
  const std::string body =
      R"(local p = require "parts.p" assert(p == require "parts/p" and p == require "parts\\p.lua"))";
  EXPECT_EQ(complaint(run(drawing_with(body), {{"parts/p.lua", "\xef\xbb\xbfreturn {}\r\n"}})), "");
}

TEST(Require, NeverAsksForAPathOutsideTheProject) {
  const PartLoader loader = [](const std::string& path) {
    ADD_FAILURE() << path;
    return Result<Bytes>();
  };
  for (const std::string name : {"../a", "parts/../../a", "/a", R"(\\a)", R"(C:\\a)", "..", "", R"(a\0b)"}) {
    EXPECT_THAT(complaint(run_lua("a.lua", "require '" + name + "'", loader)), HasSubstr("inside the project"));
  }
}

TEST(Require, ErrorsNameThePartAndTheProgram) {
  const Files files = {
      {"bad.lua", "\n\nreturn function(c) c:fill(1) end"}, {"loop.lua", "require 'loop'"}, {"typo.lua", "\n)"}};
  EXPECT_THAT(complaint(run(drawing_with("require('bad')(c)"), files)),
              AllOf(StartsWith("bad.lua:3: "), HasSubstr("reached from programs/a.lua:2")));
  EXPECT_THAT(complaint(run("require 'typo'", files)), StartsWith("typo.lua:2: "));
  EXPECT_THAT(complaint(run("require 'loop'", files)), HasSubstr("before it has finished loading"));
  EXPECT_EQ(complaint(run("require 'no'")),
            "programs/a.lua:1: cannot require no.lua: there is no such file; create it");
}

}  // namespace
}  // namespace kiln::test
