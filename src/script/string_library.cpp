#include <fmt/core.h>

#include <algorithm>

#include "script/budget.h"
#include "script/libraries.h"
#include "script/lua_values.h"
#include "script/pattern.h"

namespace kiln::script {
namespace {

/// Where a search begins, from 0. It may lie past the end.
std::size_t start_at(lua_State* lua, int index, std::string_view subject) {
  const lua_Integer place = luaL_optinteger(lua, index, 1);
  const lua_Integer size = std::ssize(subject);
  if (place == 0) return 0;
  return static_cast<std::size_t>(place > 0 ? std::min(place - 1, size + 1) : std::max<lua_Integer>(size + place, 0));
}

std::optional<Pattern::Match> search_plainly(Budget& budget, std::string_view subject, std::string_view wanted,
                                             std::size_t from) {
  for (std::size_t start = from; start + wanted.size() <= subject.size(); ++start) {
    const std::string_view here = subject.substr(start, wanted.size());
    const auto agreeing = std::ranges::mismatch(here, wanted).in1 - here.begin();
    budget.spend(1 + agreeing);
    if (agreeing == std::ssize(wanted)) return Pattern::Match{start, start + wanted.size()};
  }
  return {};
}

int give_nil(lua_State* lua) {
  lua_pushnil(lua);
  return 1;
}

int find(lua_State* lua) {
  const std::string_view subject = text_at(lua, 1);
  const std::string_view wanted = text_at(lua, 2);
  const std::size_t from = start_at(lua, 3, subject);
  budget_of(lua).spend(std::ssize(wanted));
  const bool is_plain = lua_toboolean(lua, 4) != 0 || wanted.find_first_of("^$*+?.([%-") == std::string_view::npos;
  Pattern pattern(lua, subject, wanted, true);
  const auto found = is_plain ? search_plainly(budget_of(lua), subject, wanted, from) : pattern.search(from);
  if (!found) return give_nil(lua);
  lua_pushinteger(lua, static_cast<lua_Integer>(found->start) + 1);
  lua_pushinteger(lua, static_cast<lua_Integer>(found->end));
  return 2 + (pattern.capture_count() == 0 ? 0 : pattern.push_captures(*found));
}

int match(lua_State* lua) {
  const std::string_view subject = text_at(lua, 1);
  Pattern pattern(lua, subject, text_at(lua, 2), true);
  const auto found = pattern.search(start_at(lua, 3, subject));
  return found ? pattern.push_captures(*found) : give_nil(lua);
}

/// The upvalues are the subject, the pattern, where to go on from, and whether a match ended there.
int next_match(lua_State* lua) {
  Pattern pattern(lua, text_at(lua, lua_upvalueindex(1)), text_at(lua, lua_upvalueindex(2)), false);
  const auto from = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
  const auto found = lua_toboolean(lua, lua_upvalueindex(4)) != 0 ? pattern.search(from, from) : pattern.search(from);
  if (!found) return give_nil(lua);
  lua_pushinteger(lua, static_cast<lua_Integer>(found->end));
  lua_copy(lua, -1, lua_upvalueindex(3));
  lua_replace(lua, lua_upvalueindex(4));
  return pattern.push_captures(*found);
}

int each_match(lua_State* lua) {
  const std::size_t from = start_at(lua, 3, text_at(lua, 1));
  luaL_checkstring(lua, 2);
  lua_settop(lua, 2);
  lua_pushinteger(lua, static_cast<lua_Integer>(from));
  lua_pushboolean(lua, 0);
  lua_pushcclosure(lua, next_match, 4);
  return 1;
}

void append(luaL_Buffer& buffer, std::string_view text) { luaL_addlstring(&buffer, text.data(), text.size()); }

constexpr int replacement_argument = 3;

void append_template(lua_State* lua, luaL_Buffer& buffer, const Pattern& pattern, Pattern::Match found,
                     std::string_view whole) {
  const std::string_view text = text_at(lua, replacement_argument);
  for (std::size_t at = 0; at < text.size(); ++at) {
    budget_of(lua).spend(1);
    if (text[at] != '%') {
      luaL_addchar(&buffer, text[at]);
      continue;
    }
    const char name = ++at < text.size() ? text[at] : ' ';
    if (name == '%' || name == '0') {
      append(buffer, name == '%' ? "%" : whole);
    } else if (name >= '1' && name <= '9') {
      pattern.push_capture(name - '1', found);
      luaL_addvalue(&buffer);
    } else {
      raise(lua, "the replacement has a stray %", "write %% for the sign itself");
    }
  }
}

void append_looked_up(lua_State* lua, luaL_Buffer& buffer, const Pattern& pattern, Pattern::Match found,
                      std::string_view whole) {
  if (lua_istable(lua, replacement_argument)) {
    pattern.push_capture(0, found);
    lua_gettable(lua, replacement_argument);
  } else {
    lua_pushvalue(lua, replacement_argument);
    lua_call(lua, pattern.push_captures(found), 1);
  }
  if (lua_toboolean(lua, -1) == 0) {
    lua_pop(lua, 1);
    append(buffer, whole);
  } else if (lua_isstring(lua, -1) != 0) {
    luaL_addvalue(&buffer);
  } else {
    raise(lua, fmt::format("the replacement is {}", describe(lua, -1)), "give a string or a number");
  }
}

int substitute(lua_State* lua) {
  const std::string_view subject = text_at(lua, 1);
  Pattern pattern(lua, subject, text_at(lua, 2), true);
  const bool is_template = lua_isstring(lua, replacement_argument) != 0;
  luaL_argexpected(lua,
                   is_template || lua_istable(lua, replacement_argument) || lua_isfunction(lua, replacement_argument),
                   replacement_argument, "string, function or table");
  const lua_Integer most =
      std::min(luaL_optinteger(lua, 4, LUA_MAXINTEGER), pattern.is_anchored() ? 1 : LUA_MAXINTEGER);
  luaL_Buffer buffer;
  luaL_buffinit(lua, &buffer);
  std::size_t done = 0;
  lua_Integer count = 0;
  for (; count < most; ++count) {
    const auto found = count == 0 ? pattern.search(0) : pattern.search(done, done);
    if (!found) break;
    append(buffer, subject.substr(done, found->start - done));
    const std::string_view whole = subject.substr(found->start, found->end - found->start);
    (is_template ? append_template : append_looked_up)(lua, buffer, pattern, *found, whole);
    done = found->end;
  }
  append(buffer, subject.substr(done));
  luaL_pushresult(&buffer);
  lua_pushinteger(lua, count);
  return 2;
}

/// An empty string repeats without allocating, which is all that the budget would otherwise see.
int repeat(lua_State* lua) {
  constexpr lua_Integer beyond_any_budget = lua_Integer{1} << 40;
  budget_of(lua).spend(std::clamp<lua_Integer>(luaL_checkinteger(lua, 2), 0, beyond_any_budget));
  return call_original(lua);
}

int bytes(lua_State* lua) {
  const int count = call_original(lua);
  budget_of(lua).spend(count);
  return count;
}

int format(lua_State* lua) {
  constexpr int cost_of_a_conversion = 30;
  const std::string_view text = text_at(lua, 1);
  budget_of(lua).spend(std::ssize(text) + cost_of_a_conversion * lua_gettop(lua));
  int argument = 1;
  for (std::size_t at = text.find('%'); at < text.size(); at = text.find('%', at + 1)) {
    at = text.find_first_not_of("-+ #0123456789.", at + 1);
    if (at == std::string_view::npos) break;
    if (text[at] == '%') continue;
    if (text[at] == 'p') raise(lua, "%p is not available to programs, as it differs between runs", "use %s");
    if (++argument <= lua_gettop(lua) && text[at] == 's') {
      push_as_text(lua, argument);
      budget_of(lua).spend_on_bytes(lua_rawlen(lua, -1));
      lua_replace(lua, argument);
    }
  }
  return call_original(lua);
}

}  // namespace

void push_string_library(lua_State* lua) {
  luaopen_string(lua);
  withdraw(lua, {"dump", "pack", "packsize", "unpack"});  // their results depend on the machine
  static constexpr luaL_Reg counted[] = {
      {"find", find}, {"gmatch", each_match}, {"gsub", substitute}, {"match", match}, {nullptr, nullptr}};
  luaL_setfuncs(lua, counted, 0);
  wrap(lua, "byte", bytes);
  wrap(lua, "format", format);
  wrap(lua, "rep", repeat);
}

}  // namespace kiln::script
