// Lua's own versions loop over any range in one uncounted call, and its sort picks pivots by the clock.
#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "script/budget.h"
#include "script/libraries.h"
#include "script/list_sort.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

constexpr int cost_of_a_move = 2;
/// Past anything that the budget could visit, and small enough that sums of places cannot overflow.
constexpr lua_Integer farthest_place = LUA_MAXINTEGER / 4;

lua_Integer bounded(lua_State* lua, lua_Integer place) {
  if (place < -farthest_place || place > farthest_place) {
    raise(lua, fmt::format("{} is too far along a list", place), "check the range");
  }
  return place;
}

lua_Integer place_at(lua_State* lua, int index) { return bounded(lua, luaL_checkinteger(lua, index)); }

lua_Integer place_or(lua_State* lua, int index, lua_Integer otherwise) {
  return lua_isnoneornil(lua, index) ? otherwise : place_at(lua, index);
}

lua_Integer list_length(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  return bounded(lua, luaL_len(lua, 1));
}

void push_item(lua_State* lua, lua_Integer place) {
  budget_of(lua).spend(cost_of_a_move);
  lua_geti(lua, 1, place);
}

/// Copies the list's items `first` to `last` into the table at `target`, from `to` on. The ranges may overlap.
void copy_items(lua_State* lua, lua_Integer first, lua_Integer last, lua_Integer to, int target) {
  const bool backwards = to > first && to <= last && lua_rawequal(lua, 1, target) != 0;
  for (lua_Integer step = 0; step <= last - first; ++step) {
    const lua_Integer offset = backwards ? last - first - step : step;
    push_item(lua, first + offset);
    lua_seti(lua, target, to + offset);
  }
}

int insert(lua_State* lua) {
  const lua_Integer end = list_length(lua) + 1;
  if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
    raise(lua, "table.insert has the wrong number of arguments", "give a list, perhaps a place, and a value");
  }
  const lua_Integer place = lua_gettop(lua) == 3 ? place_at(lua, 2) : end;
  luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
  copy_items(lua, place, end - 1, place + 1, 1);
  lua_seti(lua, 1, place);
  return 0;
}

int remove(lua_State* lua) {
  const lua_Integer length = list_length(lua);
  const lua_Integer place = place_or(lua, 2, length);
  luaL_argcheck(lua, place == length || (place >= 1 && place <= length + 1), 2, "position out of bounds");
  push_item(lua, place);
  copy_items(lua, place + 1, length, place, 1);
  lua_pushnil(lua);
  lua_seti(lua, 1, std::max(place, length));
  return 1;
}

int move(lua_State* lua) {
  const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_checktype(lua, target, LUA_TTABLE);
  const lua_Integer first = place_at(lua, 2);
  const lua_Integer last = place_at(lua, 3);
  copy_items(lua, first, last, place_at(lua, 4), target);
  lua_pushvalue(lua, target);
  return 1;
}

int concat(lua_State* lua) {
  const lua_Integer last = place_or(lua, 4, list_length(lua));
  const lua_Integer first = place_or(lua, 3, 1);
  const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : text_at(lua, 2);
  luaL_Buffer joined;
  luaL_buffinit(lua, &joined);
  for (lua_Integer place = first; place <= last; ++place) {
    push_item(lua, place);
    if (lua_isstring(lua, -1) == 0) {
      raise(lua, fmt::format("item {} of the list is {}", place, describe(lua, -1)), "join only strings and numbers");
    }
    luaL_addvalue(&joined);
    if (place < last) luaL_addlstring(&joined, separator.data(), separator.size());
  }
  luaL_pushresult(&joined);
  return 1;
}

int unpack(lua_State* lua) {
  const lua_Integer last = place_or(lua, 3, list_length(lua));
  const lua_Integer first = place_or(lua, 2, 1);
  const auto count = static_cast<int>(std::clamp<lua_Integer>(last - first + 1, 0, INT_MAX / 2));
  luaL_checkstack(lua, count + 1, "too many results to unpack");
  for (lua_Integer place = first; place <= last; ++place) push_item(lua, place);
  return count;
}

int pack(lua_State* lua) {
  const int count = lua_gettop(lua);
  lua_createtable(lua, count, 1);
  lua_insert(lua, 1);
  for (int place = count; place >= 1; --place) lua_rawseti(lua, 1, place);
  lua_pushinteger(lua, count);
  lua_setfield(lua, 1, "n");
  return 1;
}

int sort(lua_State* lua) {
  constexpr int order = 2;
  constexpr int copy = 3;
  const lua_Integer count = std::max<lua_Integer>(list_length(lua), 0);
  if (!lua_isnoneornil(lua, order)) luaL_checktype(lua, order, LUA_TFUNCTION);
  lua_settop(lua, order);
  lua_newtable(lua);
  copy_items(lua, 1, count, 1, copy);
  sort_list(lua, count, [&] {
    if (lua_isnil(lua, order)) return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    lua_pushvalue(lua, order);
    lua_pushvalue(lua, -3);
    lua_pushvalue(lua, -3);
    lua_call(lua, 2, 1);
    const bool is_less = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return is_less;
  });
  lua_insert(lua, 1);
  copy_items(lua, 1, count, 1, 2);
  return 0;
}

}  // namespace

void push_table_library(lua_State* lua) {
  static constexpr luaL_Reg functions[] = {{"concat", concat}, {"insert", insert}, {"move", move},
                                           {"pack", pack},     {"remove", remove}, {"sort", sort},
                                           {"unpack", unpack}, {nullptr, nullptr}};
  luaL_newlibtable(lua, functions);
  luaL_setfuncs(lua, functions, 0);
}

}  // namespace kiln::script
