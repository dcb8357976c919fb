#include "script/guest_program.h"

#include <limits>

#include "core/fail.h"
#include "script/budget.h"
#include "script/host.h"
#include "script/lua_values.h"
#include "script/source_files.h"

namespace kiln {
namespace script {
namespace {

int compile_and_run(lua_State* lua) {
  push_compiled(lua, std::string(host_of(lua).files.front()), *static_cast<std::string_view*>(lua_touserdata(lua, 1)));
  lua_call(lua, 0, 1);
  return 1;
}

/// Catches every error, since none may unwind the guest's frames.
Result<std::string> evaluate(lua_State* lua, std::string_view text) {
  lua_settop(lua, 0);
  lua_pushcfunction(lua, compile_and_run);
  lua_pushlightuserdata(lua, &text);
  if (lua_pcall(lua, 1, 1, 0) != LUA_OK) return fail(locate_error(lua, budget_of(lua).verdict()));
  return lua_type(lua, -1) == LUA_TSTRING ? std::string(text_at(lua, -1)) : std::string();
}

}  // namespace

int call_guest(lua_State* lua) {
  if (!(*host_of(lua).guest)([lua](std::string_view text) { return evaluate(lua, text); })) {
    raise(lua, "the program threw an error", "mend it");
  }
  return 0;
}

}  // namespace script

Result<void> run_guest(std::string_view name, std::string_view text, const Guest& guest) {
  const PartLoader no_parts = [](const std::string&) -> Result<Bytes> { return fail("there are no files", ""); };
  script::Host host{.text = text, .loader = no_parts, .files = {std::string(name)}, .guest = &guest};
  return script::run(host, {.seconds = std::numeric_limits<double>::infinity()}).map([](const Drawing&) {});
}

}  // namespace kiln
