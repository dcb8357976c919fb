#pragma once

#include <functional>

#include "script/lua_api.h"

namespace kiln::script {

/// Replaces the plain list of `count` values on top of the stack with a sorted one. `less` compares the two values on
/// top, the lower with the upper, and leaves them there. The sort is stable, and safe whatever `less` answers.
void sort_list(lua_State* lua, lua_Integer count, const std::function<bool()>& less);

}  // namespace kiln::script
