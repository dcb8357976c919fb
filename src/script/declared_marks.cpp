#include "script/declared_marks.h"

#include <charconv>

#include "core/size_limits.h"
#include "script/budget.h"

namespace kiln::script {
namespace {

void read_hitbox(const Argument& value, Mark& mark) {
  if (value.is(LUA_TSTRING)) {
    mark.fit = static_cast<Mark::Fit>(1 + value.choice({"body", "bounds", "polygon"}));
    return;
  }
  std::vector<double> numbers;
  const auto refuse = [&] { value.refuse(R"({x, y, w, h}, 3 to 32 corners, "body", "bounds" or "polygon")"); };
  value.for_each_item([&](const Argument& item) {
    if (numbers.size() + mark.corners.size() == limits::hitbox_corners) refuse();
    if (item.is(LUA_TTABLE)) {
      mark.corners.push_back(item.pair());
    } else {
      numbers.push_back(item.number());
    }
  });
  if (numbers.size() == 4 && mark.corners.empty() && numbers[2] > 0 && numbers[3] > 0) {
    mark.corners = Bounds{numbers[0], numbers[1], numbers[2], numbers[3]}.corners();
  } else if (!numbers.empty() || mark.corners.size() < 3) {
    refuse();
  }
}

/// `false` is for a frame that does not have it.
void add_mark(const Argument& value, Mark mark, std::vector<Mark>& marks) {
  if (!value.is(LUA_TBOOLEAN) || value.flag()) {
    if (mark.kind == MarkKind::point) {
      mark.corners = {value.pair()};
    } else {
      read_hitbox(value, mark);
    }
  }
  // Its size is not measured, as that differs between machines.
  constexpr std::size_t cost_of_a_mark = 1024;
  budget_of(value.lua()).hold(static_cast<std::int64_t>(cost_of_a_mark + mark.name.size()));
  marks.push_back(std::move(mark));
}

/// JavaScript's keys are text.
int frame_number(const Argument& key) {
  if (!key.is(LUA_TSTRING)) return key.whole_number();
  const std::string_view text = key.text();
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) key.refuse("the number of a frame");
  return number;
}

}  // namespace

void read_marks(const Argument& table, MarkKind kind, std::vector<Mark>& marks) {
  table.for_each_entry([&](const Argument& key, const Argument& value) {
    if (!key.is(LUA_TSTRING)) table.refuse("a table of names");
    const Mark named{kind, std::string(key.text())};
    if (!value.is(LUA_TTABLE) || lua_rawlen(value.lua(), value.index()) > 0) return add_mark(value, named, marks);
    value.allow_fields({"all", "frames"});
    if (const Argument all = value.field("all"); all.is_given()) add_mark(all, named, marks);
    const Argument frames = value.field("frames");
    if (!frames.is_given()) return;
    frames.for_each_entry([&](const Argument& number, const Argument& place) {
      Mark one = named;
      one.frame = frame_number(number);
      add_mark(place, std::move(one), marks);
    });
  });
}

}  // namespace kiln::script
