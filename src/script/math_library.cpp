#include <fmt/core.h>

#include <bit>
#include <climits>
#include <cmath>

#include "core/maths.h"
#include "script/budget.h"
#include "script/host.h"
#include "script/libraries.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// Each of our functions sums a series.
constexpr int cost_of_a_series = 10;

double tangent(double x) { return maths::sin(x) / maths::cos(x); }
double arcsine(double x) { return maths::atan2(x, std::sqrt((1 - x) * (1 + x))); }
double arccosine(double x) { return maths::atan2(std::sqrt((1 - x) * (1 + x)), x); }

int give(lua_State* lua, double value) {
  budget_of(lua).spend(cost_of_a_series);
  lua_pushnumber(lua, value);
  return 1;
}

template <double (*function)(double)>
int unary(lua_State* lua) {
  return give(lua, function(luaL_checknumber(lua, 1)));
}

int arctangent(lua_State* lua) { return give(lua, maths::atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1))); }

int logarithm(lua_State* lua) {
  const double x = luaL_checknumber(lua, 1);
  if (lua_isnoneornil(lua, 2)) return give(lua, maths::log(x));
  const double base = luaL_checknumber(lua, 2);
  const double ratio = maths::log(x) / maths::log(base);
  const double whole = std::floor(ratio + 0.5);
  return give(lua, maths::pow(base, whole) == x ? whole : ratio);  // so that log(1000, 10) is 3, not just under
}

/// math.random's three forms.
int draw_from(lua_State* lua, Random& stream) {
  if (lua_gettop(lua) == 0) {
    lua_pushnumber(lua, stream.next());
    return 1;
  }
  const bool has_low = lua_gettop(lua) > 1;
  const lua_Integer low = has_low ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer high = luaL_checkinteger(lua, has_low ? 2 : 1);
  if (low > high || low < INT_MIN || high > INT_MAX) {
    raise(lua, fmt::format("there is no drawing a number from {} to {}", low, high),
          "give the lower first, and keep both within 32 bits");
  }
  lua_pushinteger(lua, stream.integer(static_cast<int>(low), static_cast<int>(high)));
  return 1;
}

Random seeded(lua_State* lua) {
  if (lua_isnoneornil(lua, 1)) return Random(0);
  if (lua_type(lua, 1) == LUA_TSTRING) {
    budget_of(lua).spend(static_cast<std::int64_t>(lua_rawlen(lua, 1)));
    return Random(text_at(lua, 1));
  }
  const double number = luaL_checknumber(lua, 1);
  int is_whole = 0;
  const lua_Integer whole = lua_tointegerx(lua, 1, &is_whole);
  if (is_whole != 0) return Random(static_cast<std::uint32_t>(whole));
  const auto bits = std::isnan(number) ? 0 : std::bit_cast<std::uint64_t>(number);
  return Random(static_cast<std::uint32_t>(bits ^ (bits >> 32)));
}

int shared_random(lua_State* lua) { return draw_from(lua, host_of(lua).random); }

int seed_shared_random(lua_State* lua) {
  host_of(lua).random = seeded(lua);
  return 0;
}

int own_random(lua_State* lua) {
  return draw_from(lua, *static_cast<Random*>(lua_touserdata(lua, lua_upvalueindex(1))));
}

}  // namespace

int new_random_stream(lua_State* lua) {
  const Random stream = seeded(lua);
  new (lua_newuserdatauv(lua, sizeof(Random), 0)) Random(stream);
  lua_pushcclosure(lua, own_random, 1);
  return 1;
}

void push_math_library(lua_State* lua) {
  luaopen_math(lua);
  withdraw(lua, {"cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10", "atan2"});  // only some builds have these
  static constexpr luaL_Reg portable[] = {
      {"sin", unary<maths::sin>},         {"cos", unary<maths::cos>}, {"tan", unary<tangent>},
      {"asin", unary<arcsine>},           {"acos", unary<arccosine>}, {"atan", arctangent},
      {"exp", unary<maths::exp>},         {"log", logarithm},         {"random", shared_random},
      {"randomseed", seed_shared_random}, {nullptr, nullptr}};
  luaL_setfuncs(lua, portable, 0);
}

}  // namespace kiln::script
