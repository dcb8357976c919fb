#pragma once

#include "script/argument.h"
#include "spritekiln/ink.h"

namespace kiln::script {

/// The ink of a colour's name, or of a `#rrggbb` that is in the palette.
[[nodiscard]] Ink to_ink(const Argument& color);
[[nodiscard]] Ink to_ink(const Argument& color, Ink otherwise);

/// Pushes a string that `to_ink` turns back into `ink`.
void push_ink(lua_State* lua, Ink ink);

/// The global `palette { name = "#rrggbb" }`.
int add_to_palette(lua_State* lua);

}  // namespace kiln::script
