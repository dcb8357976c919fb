#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "script/budget.h"
#include "script/libraries.h"
#include "script/lua_values.h"
#include "script/source_files.h"

namespace kiln::script {
namespace {

/// An error unwinds as a C++ exception, which takes as long as this many instructions.
constexpr int cost_of_an_error = 1000;

constexpr std::array<std::string_view, 11> withheld = {
    "io", "os", "debug", "package", "load", "loadfile", "dofile", "coroutine", "collectgarbage", "warn", "utf8"};

const char object_numbers_key = 0;

int finish_protected_call(lua_State* lua, int handler) {
  const int status = lua_pcall(lua, lua_gettop(lua) - handler - 1, LUA_MULTRET, handler);
  budget_of(lua).spend(status == LUA_OK ? 0 : cost_of_an_error);  // raises again once the budget is spent
  luaL_checkstack(lua, 1, nullptr);
  lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
  lua_insert(lua, handler + 1);
  return lua_gettop(lua) - handler;
}

int protected_call(lua_State* lua) {
  luaL_checkany(lua, 1);
  return finish_protected_call(lua, 0);
}

/// The budget's error comes from inside a hook, where no instruction is counted, so no handler may run for it.
int guarded_handler(lua_State* lua) {
  if (budget_of(lua).verdict()) return 1;
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_insert(lua, 1);
  lua_call(lua, 1, 1);
  return 1;
}

int protected_call_with_handler(lua_State* lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushvalue(lua, 2);
  lua_remove(lua, 2);
  lua_pushcclosure(lua, guarded_handler, 1);
  lua_insert(lua, 1);
  return finish_protected_call(lua, 1);
}

int set_metatable(lua_State* lua) {
  if (lua_istable(lua, 2)) {
    for (const char* name : {"__gc", "__mode"}) {
      lua_pushstring(lua, name);
      if (lua_rawget(lua, 2) != LUA_TNIL) {
        raise(lua, fmt::format("{} is not available to programs, as it differs between runs", name), "remove it");
      }
      lua_pop(lua, 1);
    }
    lua_settop(lua, 2);
    budget_of(lua).watch_metatable();
  }
  return call_original(lua);
}

int to_number(lua_State* lua) {
  if (lua_type(lua, 1) == LUA_TSTRING) budget_of(lua).spend(static_cast<std::int64_t>(lua_rawlen(lua, 1)));
  return call_original(lua);
}

int to_string(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_as_text(lua, 1);
  return 1;
}

int unknown_global(lua_State* lua) {
  const std::string name = describe(lua, 2);
  const std::string_view written = lua_type(lua, 2) == LUA_TSTRING ? text_at(lua, 2) : "";
  if (std::ranges::find(withheld, written) != withheld.end()) {
    raise(lua, fmt::format("{} is not available to programs", name), "a program can only draw, and require parts");
  }
  lua_pushglobaltable(lua);
  raise(lua, fmt::format("{} is not defined", name),
        suggest_key(lua, 2, -1, "define it with local before this line, or put it in quotes if it is a colour"));
}

int unknown_function(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const std::string cause = fmt::format("{} has no {}", lua_tostring(lua, lua_upvalueindex(1)), describe(lua, 2));
  raise(lua, cause, suggest_key(lua, 2, 1));
}

/// Pops a function, which becomes the __index of the table below it.
void set_fallback(lua_State* lua) {
  lua_createtable(lua, 0, 1);
  lua_insert(lua, -2);
  lua_setfield(lua, -2, "__index");
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_setmetatable(lua, -2);
}

void add_library(lua_State* lua, const char* name, void (*push)(lua_State*)) {
  push(lua);
  lua_pushstring(lua, name);
  lua_pushcclosure(lua, unknown_function, 1);
  set_fallback(lua);
  lua_setfield(lua, -2, name);
}

}  // namespace

void push_as_text(lua_State* lua, int index) {
  index = lua_absindex(lua, index);
  const bool is_object = lua_type(lua, index) > LUA_TSTRING;
  if (!is_object || luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
    if (is_object) lua_pop(lua, 1);
    luaL_tolstring(lua, index, nullptr);
    return;
  }
  // The table lists the objects, and maps each back to its place.
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &object_numbers_key);
  lua_pushvalue(lua, index);
  lua_rawget(lua, -2);
  lua_Integer number = lua_tointeger(lua, -1);
  if (number == 0) {
    number = static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1;
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -3, number);
    lua_pushvalue(lua, index);
    lua_pushinteger(lua, number);
    lua_rawset(lua, -4);
  }
  lua_pop(lua, 2);
  lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), number);
}

void open_libraries(lua_State* lua) {
  lua_newtable(lua);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &object_numbers_key);

  luaopen_base(lua);
  withdraw(lua, {"collectgarbage", "dofile", "load", "loadfile", "warn"});
  static constexpr luaL_Reg replacements[] = {{"next", ordered_next},    {"pairs", ordered_pairs},
                                              {"pcall", protected_call}, {"xpcall", protected_call_with_handler},
                                              {"tostring", to_string},   {"random", new_random_stream},
                                              {"print", print_values},   {nullptr, nullptr}};
  luaL_setfuncs(lua, replacements, 0);
  wrap(lua, "setmetatable", set_metatable);
  wrap(lua, "tonumber", to_number);
  add_library(lua, "math", push_math_library);
  add_library(lua, "string", push_string_library);
  add_library(lua, "table", push_table_library);
  lua_pushcfunction(lua, unknown_global);
  set_fallback(lua);
  lua_pop(lua, 1);
}

}  // namespace kiln::script
