#pragma once

#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "script/guest_program.h"
#include "script/lua_api.h"
#include "script/lua_program.h"
#include "spritekiln/random.h"

namespace kiln::script {

/// What the host keeps while one program runs.
struct Host {
  std::string_view text;
  const PartLoader& loader;
  std::vector<std::string> files;  ///< The program, then each part in the order loaded.
  Random random{0};                ///< Behind math.random.
  const Guest* guest = nullptr;
  Printer* printer = nullptr;
  std::optional<bool> sunlit;  ///< In place of the program's own word.

  Palette palette;
  std::vector<std::pair<std::string, Ink>> ink_names;  ///< Those that the program gave.
  /// Has no pixels, and lends its shades to each canvas. The first canvas makes it, which fixes the palette.
  std::optional<Canvas> shading;
  /// Kept here because Lua skips a finaliser when it is out of memory or stack.
  std::list<Canvas> canvases;

  std::string field;            ///< Of the declaration, while it is being read.
  Program* declared = nullptr;  ///< When set, it gets the declaration, and nothing is drawn.
  std::optional<Result<Drawing>> outcome;
};

[[nodiscard]] inline Host*& host_slot(lua_State* lua) { return *static_cast<Host**>(lua_getextraspace(lua)); }
[[nodiscard]] inline Host& host_of(lua_State* lua) { return *host_slot(lua); }

/// Runs the host's program from start to end.
[[nodiscard]] Result<Drawing> run(Host& host, const Allowance& allowance);

/// The global `guest`, which only a host with a guest defines.
int call_guest(lua_State* lua);

}  // namespace kiln::script
