#include "script/list_sort.h"

#include <algorithm>

#include "script/budget.h"

namespace kiln::script {

void sort_list(lua_State* lua, lua_Integer count, const std::function<bool()>& less) {
  constexpr int cost_of_a_move = 4;
  const int from = lua_gettop(lua);
  const int to = from + 1;
  lua_createtable(lua, static_cast<int>(count), 0);
  const auto right_is_less = [&](lua_Integer left, lua_Integer right) {
    lua_rawgeti(lua, from, right);
    lua_rawgeti(lua, from, left);
    const bool answer = less();
    lua_pop(lua, 2);
    return answer;
  };
  for (lua_Integer width = 1; width < count; width *= 2) {
    for (lua_Integer start = 1; start <= count; start += 2 * width) {
      const lua_Integer middle = std::min(start + width, count + 1);
      const lua_Integer end = std::min(middle + width, count + 1);
      for (lua_Integer place = start, left = start, right = middle; place < end; ++place) {
        budget_of(lua).spend(cost_of_a_move);
        const bool takes_right = right < end && (left == middle || right_is_less(left, right));
        lua_rawgeti(lua, from, takes_right ? right++ : left++);
        lua_rawseti(lua, to, place);
      }
    }
    lua_insert(lua, from);
  }
  lua_pop(lua, 1);
}

}  // namespace kiln::script
