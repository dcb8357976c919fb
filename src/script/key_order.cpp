// Lua's own order of keys depends on addresses, so it changes from run to run.
#include "script/budget.h"
#include "script/libraries.h"
#include "script/list_sort.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

constexpr int cost_of_a_key = 6;

int rank(lua_State* lua, int key) {
  switch (lua_type(lua, key)) {
    case LUA_TNUMBER:
      return 0;
    case LUA_TSTRING:
      return 1;
    case LUA_TBOOLEAN:
      return 2 + lua_toboolean(lua, key);
    default:
      raise(lua, "a table whose keys are tables, functions or canvases has no fixed order",
            "keep those keys in a list as well, and loop over that");
  }
}

bool comes_before(lua_State* lua, int a, int b) {
  const int rank_a = rank(lua, a);
  const int rank_b = rank(lua, b);
  if (rank_a != rank_b) return rank_a < rank_b;
  return !lua_isboolean(lua, a) && lua_compare(lua, a, b, LUA_OPLT) != 0;
}

/// The upvalues are the table, its keys in order, and how many of them have been visited.
int next_pair(lua_State* lua) {
  for (lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; ++place) {
    budget_of(lua).spend(cost_of_a_key);
    if (lua_rawgeti(lua, lua_upvalueindex(2), place) == LUA_TNIL) return 1;
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(lua, 2);  // the loop has removed this key
  }
}

}  // namespace

lua_Integer push_ordered_keys(lua_State* lua, int table) {
  table = lua_absindex(lua, table);
  lua_newtable(lua);
  lua_Integer count = 0;
  for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
    budget_of(lua).spend(cost_of_a_key);
    lua_copy(lua, -2, -1);
    lua_rawseti(lua, -3, ++count);
  }
  sort_list(lua, count, [&] { return comes_before(lua, -2, -1); });
  return count;
}

int ordered_next(lua_State* lua) {
  constexpr int after = 2;
  constexpr int best = 3;
  constexpr int key = 4;
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, after);
  lua_pushnil(lua);
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
    budget_of(lua).spend(cost_of_a_key);
    if (!lua_isnil(lua, after) && !comes_before(lua, after, key)) continue;
    if (lua_isnil(lua, best) || comes_before(lua, key, best)) lua_copy(lua, key, best);
  }
  if (lua_isnil(lua, best)) return 1;
  lua_pushvalue(lua, best);
  lua_rawget(lua, 1);
  return 2;
}

int ordered_pairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_insert(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  lua_pushvalue(lua, 1);
  push_ordered_keys(lua, 1);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_pair, 3);
  lua_insert(lua, 1);
  lua_pushnil(lua);
  return 3;
}

}  // namespace kiln::script
