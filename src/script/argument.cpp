#include "script/argument.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "script/budget.h"
#include "script/libraries.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// Far off any canvas, yet two add up within an int.
constexpr double farthest = 1e9;
constexpr int cost_of_an_item = 10;
constexpr int cost_of_a_field = 30;

}  // namespace

int to_coordinate(double number) { return static_cast<int>(std::floor(std::clamp(number, -farthest, farthest))); }

std::string Argument::title() const {
  return fmt::format("{}{}{}{}", is_item_ ? "an item in " : "", name_, owner_.empty() ? "" : " of ", owner_);
}

void Argument::refuse(std::string_view wanted, std::string_view mend) const {
  raise(lua_, fmt::format("{} must be {}, but is {}", title(), wanted, describe(lua_, index_)),
        mend.empty() ? fmt::format("write it like {}", usage_) : mend);
}

void Argument::expect(int type, std::string_view wanted) const {
  if (!is(type)) refuse(wanted);
}

double Argument::number() const {
  expect(LUA_TNUMBER, "a number");
  const double value = lua_tonumber(lua_, index_);
  if (std::isnan(value)) raise(lua_, fmt::format("{} is not a number", title()), "look for a 0/0 or a root below 0");
  return value;
}

int Argument::coordinate() const { return to_coordinate(number()); }

int Argument::whole_number() const {
  if (number() != coordinate()) refuse(std::abs(number()) > farthest ? "within a billion" : "a whole number");
  return coordinate();
}

int Argument::thickness() const {
  if (coordinate() < 1) refuse("at least 1");
  return coordinate();
}

bool Argument::flag() const {
  if (is_given()) expect(LUA_TBOOLEAN, "true or false");
  return lua_toboolean(lua_, index_) != 0;
}

std::string_view Argument::text() const {
  expect(LUA_TSTRING, "a string");
  return text_at(lua_, index_);
}

int Argument::choice(std::initializer_list<std::string_view> names) const {
  const auto* found = std::ranges::find(names, text());
  if (found == names.end()) {
    raise(lua_, fmt::format("{} cannot be {}", title(), describe(lua_, index_)), suggest(text(), names));
  }
  return static_cast<int>(found - names.begin());
}

Position Argument::pair() const {
  if (!is(LUA_TTABLE) || lua_rawlen(lua_, index_) != 2) refuse("a list of two numbers");
  lua_rawgeti(lua_, index_, 1);
  const double x = top(name_, true).number();
  lua_rawgeti(lua_, index_, 2);
  const double y = top(name_, true).number();
  lua_pop(lua_, 2);
  return {x, y};
}

Argument Argument::top(std::string_view name, bool is_item) const {
  luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
  Argument inner(lua_, lua_gettop(lua_), owner_, name, usage_);
  inner.is_item_ = is_item;
  return inner;
}

void Argument::allow_fields(std::initializer_list<std::string_view> names) const {
  if (!is_given()) return;
  for_each_entry([&](const Argument& key, const Argument& /*value*/) {
    if (!key.is(LUA_TSTRING)) refuse("a table of named fields");
    if (std::ranges::find(names, key.text()) == names.end()) {
      raise(lua_, fmt::format("{} is no field in {}", describe(lua_, key.index()), title()),
            suggest(key.text(), names));
    }
  });
}

Argument Argument::field(const char* name) const {
  if (is_given()) {
    lua_getfield(lua_, index_, name);
  } else {
    lua_pushnil(lua_);
  }
  return top(name, false);
}

void Argument::for_each_item(const std::function<void(const Argument&)>& visit) const {
  if (!is(LUA_TTABLE) || lua_rawlen(lua_, index_) == 0) refuse("a list with something in it");
  const int height = lua_gettop(lua_);
  const auto count = static_cast<lua_Integer>(lua_rawlen(lua_, index_));
  for (lua_Integer place = 1; place <= count; ++place) {
    budget_of(lua_).spend(cost_of_an_item);
    lua_rawgeti(lua_, index_, place);
    visit(top(name_, true));
    lua_settop(lua_, height);
  }
}

void Argument::for_each_entry(const std::function<void(const Argument&, const Argument&)>& visit) const {
  expect(LUA_TTABLE, "a table");
  const lua_Integer count = push_ordered_keys(lua_, index_);
  const int keys = lua_gettop(lua_);
  for (lua_Integer place = 1; place <= count; ++place) {
    budget_of(lua_).spend(cost_of_a_field);
    lua_rawgeti(lua_, keys, place);
    const Argument key = top(name_, true);
    lua_pushvalue(lua_, -1);
    lua_rawget(lua_, index_);
    visit(key, top(name_, true));
    lua_settop(lua_, keys);
  }
  lua_pop(lua_, 1);
}

}  // namespace kiln::script
