#include "script/lua_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/spelling.h"
#include "script/budget.h"

namespace kiln::script {

void raise(lua_State* lua, std::string_view cause, std::string_view mend) {
  luaL_checkstack(lua, 2, nullptr);
  luaL_where(lua, 1);
  push_text(lua, fmt::format("{}; {}", cause, mend));
  lua_concat(lua, 2);
  lua_error(lua);
  std::abort();  // lua_error throws, but is not declared to
}

std::string_view text_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* data = luaL_checklstring(lua, index, &size);
  return {data, size};
}

void push_text(lua_State* lua, std::string_view text) { lua_pushlstring(lua, text.data(), text.size()); }

std::string describe(lua_State* lua, int index) {
  constexpr std::size_t longest = 60;
  switch (lua_type(lua, index)) {
    case LUA_TNONE:
      return "missing";
    case LUA_TNIL:
      return "nil";
    case LUA_TBOOLEAN:
      return lua_toboolean(lua, index) != 0 ? "true" : "false";
    case LUA_TNUMBER:
      return fmt::format("{}", lua_tonumber(lua, index));
    case LUA_TSTRING: {
      const std::string_view text = text_at(lua, index);
      return fmt::format("\"{}{}\"", text.substr(0, longest), text.size() > longest ? "..." : "");
    }
    case LUA_TUSERDATA:
      return "a canvas";
    default:
      return fmt::format("a {}", luaL_typename(lua, index));
  }
}

std::string suggest(std::string_view name, std::span<const std::string_view> known, std::string_view otherwise) {
  const std::string_view meant = nearest_name(name, known);
  if (!meant.empty()) return fmt::format("did you mean \"{}\"?", meant);
  return otherwise.empty() ? fmt::format("use one of {}", fmt::join(known, ", ")) : std::string(otherwise);
}

std::string suggest_key(lua_State* lua, int key, int table, std::string_view otherwise) {
  constexpr int cost_of_a_name = 100;
  table = lua_absindex(lua, table);
  const std::string_view name = lua_type(lua, key) == LUA_TSTRING ? text_at(lua, key) : "";
  std::vector<std::string_view> known;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
    budget_of(lua).spend(cost_of_a_name);
    if (lua_type(lua, -2) == LUA_TSTRING) known.push_back(text_at(lua, -2));
  }
  std::ranges::sort(known);
  return suggest(name, known, otherwise);
}

int call_original(lua_State* lua) {
  // In this same frame, so that its errors name the program's line and the function.
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void wrap(lua_State* lua, const char* name, lua_CFunction wrapper) {
  lua_getfield(lua, -1, name);
  lua_pushcclosure(lua, wrapper, 1);
  lua_setfield(lua, -2, name);
}

void withdraw(lua_State* lua, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
}

}  // namespace kiln::script
