#pragma once

#include "script/argument.h"
#include "spritekiln/canvas.h"

namespace kiln::script {

/// Defines the canvas type, and the globals `canvas`, `picture` and `palette`.
void open_canvas(lua_State* lua);

/// Pushes a clear canvas, which the budget holds until Lua collects it.
Canvas& push_canvas(lua_State* lua, Size size);

/// Null for any other value.
[[nodiscard]] Canvas* canvas_at(lua_State* lua, int index);

/// Pushes a table of the drawing calls.
void push_canvas_calls(lua_State* lua);

/// The memory of a canvas of this `size` that is made `like` another.
[[nodiscard]] std::int64_t bytes_of_pixels(Size size, const Canvas& like);

}  // namespace kiln::script
