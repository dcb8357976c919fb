#pragma once

#include <span>
#include <string>
#include <string_view>

#include "script/lua_api.h"

namespace kiln::script {

/// Raises a Lua error at the line that made the current call.
[[noreturn]] void raise(lua_State* lua, std::string_view cause, std::string_view mend);

/// The string or number at `index`. Raises an error for anything else.
[[nodiscard]] std::string_view text_at(lua_State* lua, int index);
void push_text(lua_State* lua, std::string_view text);

/// For messages: a number, a quoted and shortened string, or the name of a type.
[[nodiscard]] std::string describe(lua_State* lua, int index);

/// Suggests the nearest of `known`; failing that gives `otherwise`, or lists them all when that is empty.
[[nodiscard]] std::string suggest(std::string_view name, std::span<const std::string_view> known,
                                  std::string_view otherwise = {});

/// Likewise for the key at `key`, among the names in the table at `table`.
[[nodiscard]] std::string suggest_key(lua_State* lua, int key, int table, std::string_view otherwise = {});

/// Calls the current closure's first upvalue with all the arguments, and returns how many results it left.
int call_original(lua_State* lua);

/// Replaces the function `name` of the table on top with `wrapper`, which may `call_original`.
void wrap(lua_State* lua, const char* name, lua_CFunction wrapper);

/// Removes entries from the table on top.
void withdraw(lua_State* lua, std::initializer_list<const char*> names);

}  // namespace kiln::script
