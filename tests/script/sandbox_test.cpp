#include <fmt/core.h>

#include "core/maths.h"
#include "script/programs.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// Small counts keep the tests quick, and the long time shows that it is a count which stops each program.
constexpr Allowance small{
    .instructions = 2'000'000, .pixels = 20'000'000, .memory_bytes = 8 << 20, .string_bytes = 1 << 20, .seconds = 60};

void expect_stopped(std::initializer_list<std::string> bodies, const std::string& limit) {
  for (const std::string& body : bodies) {
    for (const std::string& guarded : {body, "while true do pcall(function() " + body + " end) end"}) {
      EXPECT_THAT(complaint(run(drawing_with(guarded), {}, small)),
                  AllOf(StartsWith("programs/a.lua:2: "), HasSubstr(limit)))
          << guarded;
    }
  }
}

void expect_true(const std::string& body) { EXPECT_EQ(complaint(run(drawing_with(body))), "") << body; }

TEST(Budget, StopsEndlessWork) {
  expect_stopped(
      {"while true do end", "local function f() return f() end f()",
       "local function f() while true do end end xpcall(f, f)", "xpcall(error, function() while true do end end)",
       "local function f() while true do end end local x <close> = setmetatable({}, {__close = f}) f()",
       "while true do pcall(error) end", "('a'):rep(40):match(('a*'):rep(40) .. 'b')",
       "('a'):rep(1e5):find(('a'):rep(5e4) .. 'b', 1, true)", "('('):rep(1e5):gsub('%b()', '')", "(''):rep(1e18)",
       "table.move({}, 1, 1e15, 2)", "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 0)",
       "table.remove(setmetatable({}, {__len = function() return 1e15 end}), 1)",
       "table.concat(setmetatable({}, {__index = function() return '' end}), '', 1, 1e15)",
       "local s = ('x'):rep(4e5) while true do local t = s .. s end",
       "local a, b = ('x'):rep(4e5), ('x'):rep(4e5) while a == b do end",
       "local a = ('x'):rep(4e5) while a <= a do end",
       "local t = {} for i = 1, 1e4 do t[-i] = 1 end for _ in next, t do end"},
      "million instructions");
}

TEST(Budget, StopsEndlessDrawing) {
  expect_stopped(
      {"local big = canvas(1000, 1000) while true do big:outline() end", "while true do canvas(1000, 1000) end"},
      "million pixels");
}

TEST(Budget, StopsHoarding) {
  expect_stopped(
      {"local t = {} while true do t = {t} end", "local t = {} while true do t[#t + 1] = canvas(999, 999) end",
       "local big = canvas(999, 999) local function f() big:layer(f) end f()", "('x'):rep(1e5):rep(1e4)",
       "local s = ('x'):rep(1e4) s:gsub('.', {x = s})"},
      "8 MiB of memory");
  expect_stopped({"local s = 'x' while true do s = s .. s end"}, "limit of 1 MiB");
}

TEST(Budget, DoesNotCountGarbageAsMemory) {
  EXPECT_EQ(complaint(run(drawing_with("local s = ('x'):rep(1e5) for i = 1, 200 do local t = s .. i end"), {}, small)),
            "");
}

TEST(Budget, TheClockStopsWhatNoCountSees) {
  EXPECT_THAT(complaint(run("while true do end", {}, {.instructions = INT64_MAX / 2, .seconds = 0.01})),
              HasSubstr("seconds"));
}

TEST(Sandbox, PrintingSpendsTheBudget) {
  for (const char* loop : {"while true do print(1) end", "local s = ('x'):rep(9999) while true do print(s, s) end"})
    EXPECT_THAT(complaint(run(loop, {}, {.instructions = 200'000})), HasSubstr("instructions")) << loop;
}

TEST(Sandbox, HasNoWayOut) {
  for (const std::string name :
       {"io", "os", "debug", "package", "load", "loadfile", "dofile", "coroutine", "collectgarbage", "warn"}) {
    EXPECT_THAT(complaint(run("return " + name)), HasSubstr("not available"));
  }
  EXPECT_THAT(complaint(run("return string.dump")), HasSubstr("string has no"));
  expect_true("assert(getmetatable(c) == false)");
}

TEST(Sandbox, HidesTheCollectorAndAddresses) {
  for (const char* body :
       {"setmetatable({}, {__gc = true})", "setmetatable({}, {__mode = 'v'})", "('%5p'):format({})",
        "local m = {} local t = setmetatable({}, m) m.__mode = 'v' t[1] = {} while t[1] do local _ = {} end"}) {
    EXPECT_THAT(complaint(run(body)), HasSubstr("not available")) << body;
  }
  expect_true("local t = {} assert(('%% %s %s %s'):format(t, type, t) == '% table: 1 function: 2 table: 1')");
  expect_true("assert(tostring(setmetatable({}, {__tostring = function() return 'x' end})) == 'x')");
}

TEST(Determinism, KeysComeInOrder) {
  for (const std::string keys : {"pairs(t)", "next, t"}) {
    expect_true(
        "local t, seen = {b = 1, a = 1, B = 1, gone = 1, [true] = 1, [false] = 1, [10] = 1, [-1.5] = 1, 1}, '' "
        "for k in " +
        keys +
        " do t.gone, t[k] = nil seen = seen .. tostring(k) .. ' ' end "
        "assert(seen == '-1.5 1 10 B a b false true ', seen)");
  }
  EXPECT_THAT(complaint(run("pairs({[{}] = 1, [{}] = 2})")), HasSubstr("no fixed order"));
}

TEST(Determinism, SortIsStableAndSurvivesANonsenseOrder) {
  expect_true(
      "local t = {} for i = 1, 500 do t[i] = i end table.sort(t, function(a, b) return a % 7 < b % 7 end) "
      "for i = 2, 500 do assert(t[i - 1] % 7 * 1000 + t[i - 1] < t[i] % 7 * 1000 + t[i]) end "
      "table.sort(t, function() return true end) table.sort(t) for i = 1, 500 do assert(t[i] == i) end");
}

TEST(Determinism, MathsIsOurs) {
  for (int step = 1; step < 40; ++step) {
    const double x = step * 0.37;
    expect_true(
        fmt::format("local x = {0:a} assert(x ^ 1.7 == {1:a} and {0:a} ^ 1.7 == {1:a} and math.sin(x) == {2:a})", x,
                    maths::pow(x, 1.7), maths::sin(x)));
  }
  expect_true("assert(math.sin(math.pi) == 0 and math.log(1000, 10) == 3 and math.acos(-1) == math.pi)");
}

TEST(Determinism, RandomNumbersRestartWithEachFrame) {
  const std::string body = fmt::format(
      "assert(math.random() == {:a} and random('rock')(3, 900) == {}) math.randomseed(7) assert(math.random(99) == {})",
      Random(5).next(), Random("rock").integer(3, 900), Random(7).integer(1, 99));
  EXPECT_EQ(complaint(run("math.randomseed(5)" + drawing_with(body, "size = {1, 1}, frames = 3"))), "");
}

}  // namespace
}  // namespace kiln::test
