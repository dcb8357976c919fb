#include "script/canvas_object.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "script/budget.h"
#include "script/host.h"
#include "script/ink_names.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

constexpr const char* canvas_type = "canvas";

/// What Lua holds of a canvas.
struct Handle {
  std::list<Canvas>* owner;
  std::list<Canvas>::iterator canvas;
};

/// What the budget counts for a canvas besides its pixels. It is no `sizeof`, which differs between machines.
constexpr std::int64_t bytes_of_shades = 544;

std::int64_t bytes_of_canvas(Size size, const Canvas& like) { return bytes_of_pixels(size, like) + bytes_of_shades; }

int destroy(lua_State* lua) {
  const Handle& handle = *static_cast<Handle*>(lua_touserdata(lua, 1));
  budget_of(lua).release(bytes_of_canvas(handle.canvas->indices().size(), *handle.canvas));
  handle.owner->erase(handle.canvas);
  return 0;
}

/// The upvalue is the table of calls.
int look_up(lua_State* lua) {
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 1;
  const std::string_view name = lua_type(lua, 2) == LUA_TSTRING ? text_at(lua, 2) : "";
  if (name == "width" || name == "height") {
    const Canvas& canvas = *canvas_at(lua, 1);
    lua_pushinteger(lua, name == "width" ? canvas.width() : canvas.height());
    return 1;
  }
  if (name == "sunlit") {
    lua_pushboolean(lua, canvas_at(lua, 1)->sunlit() ? 1 : 0);
    return 1;
  }
  constexpr std::array<std::string_view, 3> fields = {"width", "height", "sunlit"};
  const std::string cause = fmt::format("a canvas has no {}", describe(lua, 2));
  raise(lua, cause, suggest(name, fields, suggest_key(lua, 2, lua_upvalueindex(1))));
}

int refuse_assignment(lua_State* lua) {
  raise(lua, fmt::format("{} of a canvas cannot be set", describe(lua, 2)), "keep the value in a local");
}

int new_canvas(lua_State* lua) {
  constexpr std::string_view usage = "canvas(w, h)";
  const int width = Argument(lua, 1, "canvas", "w", usage).thickness();
  push_canvas(lua, {width, Argument(lua, 2, "canvas", "h", usage).thickness()});
  return 1;
}

/// Visits each letter of a picture with its place. Blanks only lay the text out, and empty lines are skipped.
template <class Visit>
void for_each_letter(std::string_view text, Visit visit) {
  Point place;
  for (const char letter : text) {
    if (letter == '\n' && place.x > 0) place = {0, place.y + 1};
    if (letter == '\n' || letter == '\r' || letter == ' ' || letter == '\t') continue;
    visit(place, static_cast<unsigned char>(letter));
    ++place.x;
  }
}

int new_picture(lua_State* lua) {
  constexpr std::string_view usage = R"(picture([[ .r. ]], { r = "red" }))";
  const Argument rows(lua, 1, "picture", "the text", usage);
  std::array<std::optional<Ink>, 256> legend;
  legend['.'] = Ink::clear;
  lua_settop(lua, 2);
  Argument(lua, 2, "picture", "the legend", usage).for_each_entry([&](const Argument& key, const Argument& color) {
    const std::string name = key.is(LUA_TSTRING) ? std::string(key.text()) : describe(lua, key.index());
    if (name.size() != 1) key.refuse("named by one ASCII letter, digit or sign");
    legend[static_cast<unsigned char>(name[0])] = to_ink(color);
    if (to_ink(color) >= Ink::lighter) color.refuse("a colour of its own", "shade the canvas after stamping it");
  });

  budget_of(lua).spend(std::ssize(rows.text()));
  Size size;
  for_each_letter(rows.text(), [&](Point place, unsigned char letter) {
    size = {std::max(size.w, place.x + 1), place.y + 1};
    if (legend[letter]) return;
    const std::string shown = letter > ' ' && letter <= '~' ? fmt::format("\"{:c}\"", letter) : "a sign outside ASCII";
    raise(lua, fmt::format("row {} of the picture has {}, which its legend lacks", place.y + 1, shown),
          "add it to the legend, or write . for a clear pixel");
  });
  if (size.w == 0) rows.refuse("at least one row of letters");
  Canvas& canvas = push_canvas(lua, size);
  for_each_letter(rows.text(),
                  [&](Point place, unsigned char letter) { canvas.pixel(place.x, place.y, *legend[letter]); });
  return 1;
}

}  // namespace

std::int64_t bytes_of_pixels(Size size, const Canvas& like) {
  return size.area() * (like.sunlit() ? 1 + std::int64_t{sizeof(Facet)} : 1);
}

Canvas* canvas_at(lua_State* lua, int index) {
  const auto* handle = static_cast<Handle*>(luaL_testudata(lua, index, canvas_type));
  return handle == nullptr ? nullptr : &*handle->canvas;
}

Canvas& push_canvas(lua_State* lua, Size size) {
  if (const Result<void> fits = limits::check_image(size.w, size.h); !fits) {
    raise(lua, fits.error().cause, "make the canvas smaller");
  }
  Host& host = host_of(lua);
  if (!host.shading) host.shading.emplace(Size{}, host.palette);
  budget_of(lua).spend_pixels(bytes_of_canvas(size, *host.shading));
  budget_of(lua).hold(bytes_of_canvas(size, *host.shading));
  const auto canvas = host.canvases.emplace(host.canvases.end(), size, *host.shading);
  new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle{&host.canvases, canvas};
  luaL_setmetatable(lua, canvas_type);
  return *canvas;
}

void open_canvas(lua_State* lua) {
  luaL_newmetatable(lua, canvas_type);
  static constexpr luaL_Reg events[] = {
      {"__gc", destroy}, {"__index", look_up}, {"__newindex", refuse_assignment}, {nullptr, nullptr}};
  push_canvas_calls(lua);
  luaL_setfuncs(lua, events, 1);
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");  // or a program could call __gc
  lua_pop(lua, 1);
  lua_register(lua, "canvas", new_canvas);
  lua_register(lua, "picture", new_picture);
  lua_register(lua, "palette", add_to_palette);
}

}  // namespace kiln::script
