// Our counted patterns and list functions must answer as Lua's own do.
#include <memory>

#include "script/lua_api.h"
#include "script/programs.h"

namespace kiln::test {
namespace {

constexpr const char* prelude = R"(
  local state, digest, passed = 1, 0, 0
  local function pick(list)
    state = state * 6364136223846793005 + 1442695040888963407
    return list[(state >> 33) % #list + 1]
  end
  local function some(list)
    local text = ""
    for _ = 1, pick { 0, 1, 2, 3, 4, 5, 7 } do text = text .. pick(list) end
    return text
  end
  local function note(ok, ...)
    passed = passed + (ok and 1 or 0)
    local text = ok and "" or "error"
    for i = 1, ok and select("#", ...) or 0 do text = text .. tostring((select(i, ...))) .. "," end
    for i = 1, #text do digest = digest * 31 + text:byte(i) end
  end
)";

void expect_as_stock(const std::string& trials) {
  const std::string text = prelude + trials + " error(passed > 5000 and 'digest ' .. digest or 'too few', 0)";
  const std::unique_ptr<lua_State, decltype(&lua_close)> stock(luaL_newstate(), lua_close);
  for (const auto [name, open] : {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{LUA_STRLIBNAME, luaopen_string},
                                  luaL_Reg{LUA_TABLIBNAME, luaopen_table}, luaL_Reg{LUA_MATHLIBNAME, luaopen_math}}) {
    luaL_requiref(stock.get(), name, open, /*glb=*/1);
  }
  ASSERT_TRUE(luaL_dostring(stock.get(), text.c_str()));
  const std::string expected = lua_tostring(stock.get(), -1);
  ASSERT_THAT(expected, testing::StartsWith("digest"));
  EXPECT_EQ(run(text, {}, {.seconds = 60}).error().cause, expected);
}

TEST(StockLua, PatternsAgree) {
  expect_as_stock(R"lua(
    local letters = { "a", "a", "b", "(", ")", " ", "1", "B", "]", "-", "\0", "\200" }
    local items = { "a", "b", ".", ".", "*", "+", "-", "?", "(", ")", "(.)", "(a*)", "()", "^", "$", "%a", "%W", "%d", "%s",
      "%u", "%p", "%x", "[ab]", "[^a]", "[a-c%d]", "[]]", "[a-]", "[", "%", "%(", "%b()", "%f[%w]", "%f[^a]", "%1", "\0" }
    local function all(...)
      local text = ""
      for a, b in string.gmatch(...) do text = text .. a .. "/" .. tostring(b) end
      return text
    end
    for _ = 1, 10000 do
      local subject, pattern, from = some(letters), some(items), pick { 1, 1, 1, 0, 2, -2, -20, 6, 20 }
      note(pcall(string.find, subject, pattern, from, pick { false, false, true }))
      note(pcall(string.match, subject, pattern, from))
      note(pcall(all, subject, pattern, from))
      note(pcall(string.gsub, subject, pattern, pick { "x", "%0%%", "<%1>", "%2", "%", 5, { a = 1, b = {} }, string.upper },
        pick { 99, 99, 1, 0 }))
    end)lua");
}

TEST(StockLua, ListFunctionsAgree) {
  expect_as_stock(R"(
    local places = { -1, 0, 1, 2, 3, 4, 5, 6 }
    for _ = 1, 3000 do
      local list = { table.unpack({ 4, 2, 3, 1 }, 1, pick { 0, 1, 3, 4 }) }
      note(pcall(table.insert, list, pick(places), 9))
      note(pcall(table.insert, list, 8))
      note(pcall(table.remove, list, pick(places)))
      note(pcall(table.remove, list))
      note(pcall(table.concat, list, "-", pick(places), pick(places)))
      note(pcall(table.sort, list))
      note(true, table.pack(table.unpack(list)).n)
      note(pcall(table.unpack, table.move(list, pick(places), pick(places), pick(places)), -2, 9))
    end)");
}

}  // namespace
}  // namespace kiln::test
