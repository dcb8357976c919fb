#include "script/lua_program.h"

#include "core/fail.h"
#include "os/plain_locale.h"
#include "script/budget.h"
#include "script/canvas_object.h"
#include "script/declaration.h"
#include "script/host.h"
#include "script/libraries.h"
#include "script/source_files.h"

namespace kiln {
namespace script {
namespace {

int run_program(lua_State* lua) {
  Host& host = host_of(lua);
  open_libraries(lua);
  open_canvas(lua);
  open_require(lua);
  if (host.guest != nullptr) lua_register(lua, "guest", call_guest);
  push_compiled(lua, std::string(host.files.front()), host.text);
  lua_call(lua, 0, 1);

  Program program = read_declaration(lua);
  if (host.declared != nullptr) {
    *host.declared = std::move(program);
    host.outcome = Drawing{};
    return 0;
  }
  const int draw = lua_gettop(lua);
  program.sunlit = host.sunlit.value_or(program.sunlit);
  if (program.sunlit) host.shading.emplace(Size{}, host.palette, true);
  // Each frame gets the same numbers, so that speckles hold still while the rest moves.
  const Random at_start = host.random;
  program.draw = [&](Canvas& finished, int frame) {
    host.random = at_start;
    budget_of(lua).hold(bytes_of_pixels(program.size, finished));
    // The program gets a canvas that Lua owns, because it may keep it beyond this frame.
    const Canvas& canvas = push_canvas(lua, program.size);
    lua_pushvalue(lua, draw);
    lua_pushvalue(lua, -2);
    lua_pushinteger(lua, frame);
    lua_pushnumber(lua, static_cast<double>(frame) / program.frames);
    lua_call(lua, 3, 0);
    finished = canvas;
    lua_pop(lua, 1);
  };
  host.outcome = render(program);
  return 0;
}

}  // namespace

Result<Drawing> run(Host& host, const Allowance& allowance) {
  const os::PlainLocale locale;  // Lua reads and writes numbers, and changes case, by it.
  const Budget budget(allowance);
  lua_State* lua = budget.thread();
  host_slot(lua) = &host;
  lua_pushcfunction(lua, run_program);
  int results = 0;
  if (lua_resume(lua, nullptr, 0, &results) != LUA_OK || budget.verdict()) {
    return fail(locate_error(lua, budget.verdict()));
  }
  return std::move(*host.outcome).map_error([&](Diagnostic error) {
    if (error.field == "animations") error.field = "anims";
    error.file = host.files.front();
    error.line = line_of_field(host.text, error.field);
    return error;
  });
}

}  // namespace script

Result<Drawing> run_lua(std::string_view path, std::string_view text, const PartLoader& loader,
                        const Allowance& allowance, Printer* printer, std::optional<bool> sunlit) {
  script::Host host{.text = text, .loader = loader, .files = {std::string(path)}, .printer = printer, .sunlit = sunlit};
  return script::run(host, allowance);
}

Result<Program> declare_lua(std::string_view path, std::string_view text, const PartLoader& loader) {
  Program declared;
  script::Host host{.text = text, .loader = loader, .files = {std::string(path)}, .declared = &declared};
  return script::run(host, {}).map([&](const Drawing&) { return std::move(declared); });
}

}  // namespace kiln
