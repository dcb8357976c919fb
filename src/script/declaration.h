#pragma once

#include "script/lua_api.h"
#include "spritekiln/program.h"

namespace kiln::script {

/// Reads all but `draw` from the table that a program returned, which is on top of the stack, and pushes `draw`.
[[nodiscard]] Program read_declaration(lua_State* lua);

}  // namespace kiln::script
