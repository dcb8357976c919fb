#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "script/lua_api.h"
#include "spritekiln/result.h"

namespace kiln::script {

/// Compiles one file, which must be text, and pushes it as a function.
void push_compiled(lua_State* lua, const std::string& path, std::string_view text);

/// Defines the global `require`.
void open_require(lua_State* lua);

/// The global `print`. It costs the same whether or not the host has a printer.
int print_values(lua_State* lua);

/// Names the file and line of the error that stopped `lua`, or of `verdict` when the budget stopped it.
[[nodiscard]] Diagnostic locate_error(lua_State* lua, const std::optional<Diagnostic>& verdict);

/// The first line that sets `field`, or 0. Lua keeps no lines for the fields of a table.
[[nodiscard]] int line_of_field(std::string_view text, std::string_view field);

}  // namespace kiln::script
