#pragma once

/// Lua's standard library, without whatever reaches outside, differs between runs or escapes the budget.
#include "script/lua_api.h"

namespace kiln::script {

/// Fills the globals with all of it.
void open_libraries(lua_State* lua);

/// Each of these leaves its table on the stack.
void push_math_library(lua_State* lua);
void push_string_library(lua_State* lua);
void push_table_library(lua_State* lua);

/// `next` and `pairs`, which visit numbers in order, then strings by their bytes, then false and true.
int ordered_next(lua_State* lua);
int ordered_pairs(lua_State* lua);
/// Pushes a list of the table's keys in that order, and returns how many there are.
lua_Integer push_ordered_keys(lua_State* lua, int table);

/// The global `random(seed)`.
int new_random_stream(lua_State* lua);

/// Like luaL_tolstring, but it numbers objects in the order first seen, in place of showing their addresses.
void push_as_text(lua_State* lua, int index);

}  // namespace kiln::script
