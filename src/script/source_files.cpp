#include "script/source_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/fail.h"
#include "script/argument.h"
#include "script/budget.h"
#include "script/host.h"
#include "script/libraries.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// What Lua's messages call a file: they have room only for the end of a long path.
std::string_view label(std::string_view path) {
  return path.substr(path.size() - std::min<std::size_t>(path.size(), LUA_IDSIZE - 1));
}

/// Feeds the compiler in small pieces, so that the budget can stop it.
const char* read_piece(lua_State* lua, void* unread, std::size_t* size) {
  constexpr std::size_t piece = 256;
  constexpr int cost_of_a_byte = 4;
  auto& text = *static_cast<std::string_view*>(unread);
  const char* start = text.data();
  *size = std::min(text.size(), piece);
  text.remove_prefix(*size);
  budget_of(lua).spend(cost_of_a_byte * static_cast<std::int64_t>(*size));
  return start;
}

/// `parts.tread`, `parts/tread` and `parts\tread.lua` all give `parts/tread.lua`.
std::string part_path(const Argument& argument) {
  constexpr std::size_t longest = 1024;
  std::string_view name = argument.text();
  if (name.ends_with(".lua")) name.remove_suffix(4);
  std::string path(name.substr(0, longest + 1));
  std::ranges::replace_if(
      path, [](char letter) { return letter == '.' || letter == '\\'; }, '/');
  const bool has_odd_sign =
      std::ranges::any_of(path, [](unsigned char letter) { return letter < ' ' || letter == ':'; });
  if (has_odd_sign || path.size() > longest || ("/" + path + "/").find("//") != std::string::npos) {
    argument.refuse("a path inside the project", R"(name it from the project's folder, like require "parts.tread")");
  }
  return path + ".lua";
}

Result<Bytes> built_in_part(std::string_view path) {
  std::string names;
  for (const EmbeddedFile& part : built_in_parts()) {
    if (part.path == path) return Bytes(part.content.begin(), part.content.end());
    names += fmt::format(" {}", part.path);
  }
  return fail("no such part is built in", "use one of" + names);
}

/// The upvalue maps each path to what its part returned, or to the table itself while the part is loading.
int require(lua_State* lua) {
  constexpr int cost_of_a_file = 10'000;
  constexpr int loaded = lua_upvalueindex(1);
  const std::string path = part_path({lua, 1, "require", "the name", R"(require "parts.tread")"});
  if (lua_getfield(lua, loaded, path.c_str()) != LUA_TNIL) {
    if (lua_rawequal(lua, -1, loaded) == 0) return 1;
    raise(lua, fmt::format("{} is required before it has finished loading", path),
          "move what the parts need from each other into a third");
  }
  Budget& budget = budget_of(lua);
  budget.spend(cost_of_a_file);
  {
    const Result<Bytes> text = path.starts_with("kiln/") ? built_in_part(path) : host_of(lua).loader(path);
    if (!text) raise(lua, fmt::format("cannot require {}: {}", path, text.error().cause), text.error().mend);
    budget.spend_on_bytes(text->size());
    push_compiled(lua, path, {reinterpret_cast<const char*>(text->data()), text->size()});
  }
  lua_pushvalue(lua, loaded);
  lua_setfield(lua, loaded, path.c_str());
  lua_pushvalue(lua, 1);
  lua_call(lua, 1, 1);
  if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, loaded, path.c_str());
  return 1;
}

struct Place {
  const std::string* file = nullptr;
  int line = 0;
};

/// Takes `file:line: ` off the front of a message.
Place take_place(std::string_view& message, const std::vector<std::string>& files) {
  for (const std::string& file : files) {
    const std::string prefix = std::string(label(file)) + ':';
    if (!message.starts_with(prefix)) continue;
    int line = 0;
    const char* end = std::from_chars(message.data() + prefix.size(), message.data() + message.size(), line).ptr;
    const std::string_view rest = message.substr(end - message.data());
    if (!rest.starts_with(": ")) continue;
    message = rest.substr(2);
    return {&file, line};
  }
  return {};
}

/// The innermost line that was running in any of `files`.
Place running_place(lua_State* lua, std::span<const std::string> files) {
  constexpr int deepest_call = 250;  // past the most C calls that Lua will nest
  lua_Debug frame{};
  for (int level = 0; level < deepest_call && lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sl", &frame);
    const auto file = std::ranges::find(files, std::string_view(frame.short_src), label);
    if (frame.currentline > 0 && file != files.end()) return {&*file, frame.currentline};
  }
  return {};
}

/// Ours end in `; mend`. Lua's own and the program's have no mend.
Diagnostic split_message(std::string_view message) {
  constexpr std::size_t longest = 2000;
  message = message.substr(0, longest);
  const std::size_t split = message.rfind("; ");
  if (split != std::string_view::npos) {
    return {.cause = std::string(message.substr(0, split)), .mend = std::string(message.substr(split + 2))};
  }
  const bool is_syntax = message.find(" near ") != std::string_view::npos;
  return {.cause = std::string(message),
          .mend = is_syntax ? "mend the Lua on this line or just before it" : "mend this line"};
}

}  // namespace

void push_compiled(lua_State* lua, const std::string& path, std::string_view text) {
  std::vector<std::string>& files = host_of(lua).files;
  if (std::ranges::find(files, path) == files.end()) files.push_back(path);
  const auto refuse = [&](std::string_view cause) {
    push_text(lua, fmt::format("{}:1: {}; save it as Lua source in UTF-8", label(path), cause));
    lua_error(lua);
  };
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) refuse("the file is UTF-16");
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  if (text.starts_with(LUA_SIGNATURE[0])) refuse("the file is compiled Lua");
  if (lua_load(lua, read_piece, &text, fmt::format("={}", label(path)).c_str(), "t") != LUA_OK) lua_error(lua);
}

void open_require(lua_State* lua) {
  lua_newtable(lua);
  lua_pushcclosure(lua, require, 1);
  lua_setglobal(lua, "require");
}

int print_values(lua_State* lua) {
  constexpr int cost_of_a_value = 50;
  const int count = lua_gettop(lua);
  budget_of(lua).spend(std::int64_t{cost_of_a_value} * (count + 1));
  luaL_Buffer text;
  luaL_buffinit(lua, &text);
  for (int index = 1; index <= count; ++index) {
    if (index > 1) luaL_addlstring(&text, "\t", 1);
    push_as_text(lua, index);
    luaL_addvalue(&text);
  }
  const Host& host = host_of(lua);
  const Place place = running_place(lua, host.files);
  if (host.printer == nullptr) return 0;
  host.printer->print(place.file == nullptr ? host.files.front() : *place.file, place.line,
                      {luaL_buffaddr(&text), luaL_bufflen(&text)});
  return 0;
}

Diagnostic locate_error(lua_State* lua, const std::optional<Diagnostic>& verdict) {
  const Host& host = host_of(lua);
  const std::string other = lua_gettop(lua) > 0 ? "the program stopped with " + describe(lua, -1) : "";
  std::string_view message = lua_gettop(lua) > 0 && lua_type(lua, -1) == LUA_TSTRING ? text_at(lua, -1) : other;
  Place place = take_place(message, host.files);
  if (place.file == nullptr) place = running_place(lua, host.files);

  Diagnostic error = verdict ? *verdict : split_message(message);
  error.file = place.file == nullptr ? host.files.front() : *place.file;
  error.line = place.file == nullptr ? line_of_field(host.text, host.field) : place.line;
  error.field = host.field;
  if (error.file != host.files.front()) {
    const int line = running_place(lua, {host.files.data(), 1}).line;
    error.cause += fmt::format(" (reached from {}{})", host.files.front(), line > 0 ? fmt::format(":{}", line) : "");
  }
  return error;
}

int line_of_field(std::string_view text, std::string_view field) {
  if (field.empty()) return 0;
  for (std::size_t at = text.find(field); at != std::string_view::npos; at = text.find(field, at + 1)) {
    if (at == 0 || std::string_view("{,; \t\r\n").find(text[at - 1]) == std::string_view::npos) continue;
    const std::size_t after = text.find_first_not_of(" \t", at + field.size());
    if (after == std::string_view::npos || text[after] != '=' || text.substr(after).starts_with("==")) continue;
    if (text.substr(0, at).ends_with("local ")) continue;
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
  }
  return 0;
}

}  // namespace kiln::script
