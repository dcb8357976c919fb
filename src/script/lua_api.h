#pragma once

// Not lua.hpp, which takes Lua to have been compiled as C.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
