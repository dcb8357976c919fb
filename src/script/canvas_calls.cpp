// Each call reads its arguments, pays for the pixels that it may touch, and draws.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/run_then.h"
#include "draw/clip.h"
#include "script/budget.h"
#include "script/canvas_object.h"
#include "script/ink_names.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// In instructions.
constexpr int cost_of_a_call = 15;
/// In pixels: setting a row up, or taking one step along a line or a stripe.
constexpr std::int64_t cost_of_a_step = 16;
/// What finding a pixel's depth and normal takes meanwhile.
constexpr std::int64_t bytes_to_measure = 32;

/// Hands out one call's arguments in order.
class Call {
 public:
  Call(lua_State* state, Canvas& target, std::string_view name, std::string_view usage)
      : lua(state), canvas(target), name_(name), usage_(usage) {}

  Argument next(std::string_view name) { return {lua, ++last_, name_, name, usage_}; }
  Point point(std::string_view x = "x", std::string_view y = "y") {
    return {next(x).coordinate(), next(y).coordinate()};
  }
  Ink ink() { return to_ink(next("the colour")); }

  Rect box() {
    const Rect box{next("x").coordinate(), next("y").coordinate(), next("w").coordinate(), next("h").coordinate()};
    pay_for(box);
    return box;
  }
  Argument options(std::initializer_list<std::string_view> names) {
    const Argument table = next("the options");
    table.allow_fields(names);
    return table;
  }
  int border() {
    const Argument border = options({"border"}).field("border");
    return border.is_given() ? border.thickness() : 0;
  }

  void pay(std::int64_t pixels) const { budget_of(lua).spend_pixels(pixels); }
  void pay_for(Rect box) const {
    const Rect area = clip(box, canvas.indices().size());
    pay(area.size().area() + cost_of_a_step * area.h);
  }
  void pay_for_all() const { pay_for(canvas.indices().bounds()); }
  void pay_for_line(Point from, Point to, int thickness) const {
    const std::int64_t side = std::max(canvas.width(), canvas.height());
    const std::int64_t steps =
        std::min<std::int64_t>(side, 1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
    pay(steps * cost_of_a_step + std::min(steps * thickness, canvas.indices().size().area()));
  }

  lua_State* const lua;
  Canvas& canvas;
  int result = 1;  ///< Its place on the stack: the canvas, unless the call says otherwise.

 private:
  std::string_view name_;
  std::string_view usage_;
  int last_ = 1;
};

void get(Call& call) {
  const Point at = call.point();
  push_ink(call.lua, call.canvas.get(at.x, at.y));
  call.result = lua_gettop(call.lua);
}

void fill(Call& call) {
  call.pay_for_all();
  call.canvas.fill(call.ink());
}

void pixel(Call& call) {
  const Point at = call.point();
  call.canvas.pixel(at.x, at.y, call.ink());
}

void line(Call& call) {
  const Point from = call.point("x0", "y0");
  const Point to = call.point("x1", "y1");
  const Ink ink = call.ink();
  const Argument given = call.options({"thickness"}).field("thickness");
  const int thickness = given.is_given() ? given.thickness() : 1;
  call.pay_for_line(from, to, thickness);
  call.canvas.line(from, to, ink, thickness);
}

template <Canvas& (Canvas::*shape)(Rect, Ink, int)>
void boxed(Call& call) {
  const Rect box = call.box();
  const Ink ink = call.ink();
  (call.canvas.*shape)(box, ink, call.border());
}

void round_rect(Call& call) {
  const Rect box = call.box();
  const int radius = call.next("the radius").coordinate();
  const Ink ink = call.ink();
  call.canvas.round_rect(box, radius, ink, call.border());
}

void circle(Call& call) {
  const Position center{call.next("x").number(), call.next("y").number()};
  const double radius = call.next("the radius").number();
  const Ink ink = call.ink();
  const int reach = std::max(to_coordinate(radius), 0) + 1;
  call.pay_for(Rect{to_coordinate(center.x), to_coordinate(center.y), 0, 0}.grown(reach));
  call.canvas.circle(center, radius, ink, call.border());
}

void polygon(Call& call) {
  std::vector<Point> corners;
  call.next("the corners").for_each_item([&](const Argument& item) {
    const Position corner = item.pair();
    corners.push_back({to_coordinate(corner.x), to_coordinate(corner.y)});
  });
  const Ink ink = call.ink();
  const int border = call.border();
  Rect box;
  Point previous = corners.back();
  for (const Point corner : corners) {
    call.pay_for_line(previous, corner, border + 1);
    box = unite(box, {corner.x, corner.y, 1, 1});
    previous = corner;
  }
  const int margin = std::min(border, limits::image_side);
  call.pay_for(box.grown(margin));
  call.canvas.polygon(corners, ink, border);
}

void stripes(Call& call) {
  const Rect box = call.box();
  Stripes pattern;
  call.next("the colours").for_each_item([&](const Argument& color) { pattern.inks.push_back(to_ink(color)); });
  const Argument options = call.options({"width", "offset", "run"});
  if (const Argument width = options.field("width"); width.is_given()) pattern.width = width.thickness();
  if (const Argument offset = options.field("offset"); offset.is_given()) pattern.offset = offset.coordinate();
  if (const Argument run = options.field("run"); run.is_given()) {
    pattern.run = static_cast<Run>(run.choice({"horizontal", "vertical", "rising", "falling"}));
  }
  if (pattern.run != Run::horizontal) {
    call.pay(clip(box, call.canvas.indices().size()).size().area() / pattern.width * cost_of_a_step);
  }
  call.canvas.stripes(box, pattern);
}

void dither(Call& call) {
  const Rect box = call.box();
  const Ink ink = call.ink();
  const Argument amount = call.next("the amount");
  call.canvas.dither(box, ink, amount.is_given() ? amount.number() : 0.5);
}

void rim_light(Call& call) {
  const Argument options = call.options({"light", "dark", "from", "width"});
  const auto side = [&](const char* name, Ink usual) {
    const Argument color = options.field(name);
    return color.is(LUA_TBOOLEAN) ? (color.flag() ? usual : Ink::clear) : to_ink(color, usual);
  };
  RimLight rim{side("light", Ink::lighter), side("dark", Ink::darker)};
  if (const Argument from = options.field("from"); from.is_given()) {
    constexpr std::array<Point, 8> ways = {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    rim.from =
        ways[from.choice({"top", "top_right", "right", "bottom_right", "bottom", "bottom_left", "left", "top_left"})];
  }
  if (const Argument width = options.field("width"); width.is_given()) {
    rim.width = width.thickness();
    if (rim.width > widest_rim) width.refuse("at most 32");
  }
  call.pay_for_all();
  const std::int64_t measured = rim.width > 1 || call.canvas.sunlit() ? call.canvas.indices().size().area() : 0;
  call.pay(cost_of_a_step * measured);
  budget_of(call.lua).hold(bytes_to_measure * measured);
  call.canvas.rim_light(rim);
  budget_of(call.lua).release(bytes_to_measure * measured);
}

void outline(Call& call) {
  const Ink ink = to_ink(call.next("the colour"), Ink::night);
  call.pay_for_all();
  call.canvas.outline(ink, call.options({"corners"}).field("corners").flag());
}

/// Two coordinates that may both be left out.
Point point_or(Call& call, std::string_view x_name, std::string_view y_name, Point usual) {
  const Argument x = call.next(x_name);
  const Argument y = call.next(y_name);
  return x.is_given() || y.is_given() ? Point{x.coordinate(), y.coordinate()} : usual;
}

void shadow(Call& call) {
  const Point offset = point_or(call, "dx", "dy", {1, 1});
  call.pay_for_all();
  call.canvas.shadow(offset, to_ink(call.next("the colour"), Ink::shadow));
}

void mirror(Call& call) {
  const Argument way = call.next("the way");
  call.pay_for_all();
  call.canvas.mirror(static_cast<Mirror>(way.is_given() ? way.choice({"left_to_right", "top_to_bottom"}) : 0));
}

void recolor(Call& call) {
  const Ink from = call.ink();
  call.pay_for_all();
  call.canvas.recolor(from, call.ink());
}

void stamp(Call& call) {
  const Argument given = call.next("the source");
  const Canvas* source = canvas_at(call.lua, given.index());
  if (source == nullptr) given.refuse("a canvas or a picture");
  const Point at = point_or(call, "x", "y", {});
  const Argument options = call.options({"flip_x", "flip_y", "quarters"});
  Turn turn{options.field("flip_x").flag(), options.field("flip_y").flag()};
  if (const Argument quarters = options.field("quarters"); quarters.is_given()) turn.quarters = quarters.whole_number();
  call.pay(2 * bytes_of_pixels(source->indices().size(), *source));  // to turn it, and to lay it down
  call.canvas.stamp(*source, at, turn);
}

/// Runs the program's function with a copy of the canvas set aside, which an error in it must not lose.
template <Canvas& (Canvas::*scope)(const std::function<void()>&)>
void scoped(Call& call) {
  const Argument draw = call.next("the drawing");
  draw.expect(LUA_TFUNCTION, "a function");
  const std::int64_t area = bytes_of_pixels(call.canvas.indices().size(), call.canvas);
  call.pay(2 * area);
  budget_of(call.lua).hold(area);
  const auto call_program = [&] {
    lua_pushvalue(call.lua, draw.index());
    lua_pushvalue(call.lua, 1);
    lua_call(call.lua, 1, 0);
  };
  run_then([&] { (call.canvas.*scope)(call_program); }, [&] { budget_of(call.lua).release(area); });
}

struct Method {
  const char* name;
  void (*run)(Call&);
  int most_arguments;
  std::string_view usage;
};

constexpr std::array<Method, 19> methods = {{
    {"get", get, 2, "c:get(x, y)"},
    {"fill", fill, 1, "c:fill(color)"},
    {"pixel", pixel, 3, "c:pixel(x, y, color)"},
    {"line", line, 6, "c:line(x0, y0, x1, y1, color, { thickness = 1 })"},
    {"rect", boxed<&Canvas::rect>, 6, "c:rect(x, y, w, h, color, { border = 1 })"},
    {"round_rect", round_rect, 7, "c:round_rect(x, y, w, h, radius, color, { border = 1 })"},
    {"ellipse", boxed<&Canvas::ellipse>, 6, "c:ellipse(x, y, w, h, color, { border = 1 })"},
    {"circle", circle, 5, "c:circle(x, y, radius, color, { border = 1 })"},
    {"polygon", polygon, 3, "c:polygon({ {x, y}, {x, y}, {x, y} }, color, { border = 1 })"},
    {"stripes", stripes, 6, "c:stripes(x, y, w, h, { color, color }, { width = 1 })"},
    {"dither", dither, 6, "c:dither(x, y, w, h, color, 0.5)"},
    {"rim_light", rim_light, 1, "c:rim_light { light = color, dark = color }"},
    {"outline", outline, 2, "c:outline(color, { corners = true })"},
    {"shadow", shadow, 3, "c:shadow(dx, dy, color)"},
    {"mirror", mirror, 1, "c:mirror(\"left_to_right\")"},
    {"recolor", recolor, 2, "c:recolor(from, to)"},
    {"stamp", stamp, 4, "c:stamp(source, x, y, { flip_x = true })"},
    {"layer", scoped<&Canvas::layer>, 1, "c:layer(function() ... end)"},
    {"inside", scoped<&Canvas::inside>, 1, "c:inside(function() ... end)"},
}};

/// The upvalue is the method's place in `methods`.
int dispatch(lua_State* lua) {
  const Method& method = methods[lua_tointeger(lua, lua_upvalueindex(1))];
  budget_of(lua).spend(cost_of_a_call);
  Canvas* canvas = canvas_at(lua, 1);
  if (canvas == nullptr) {
    raise(lua, fmt::format("{} was called with a dot", method.name), fmt::format("use a colon: {}", method.usage));
  }
  if (lua_gettop(lua) > 1 + method.most_arguments) {
    raise(lua, fmt::format("{} was given too many arguments", method.name),
          fmt::format("write it like {}", method.usage));
  }
  lua_settop(lua, 1 + method.most_arguments);  // so that nothing pushed later stands in for one that was left out
  Call call(lua, *canvas, method.name, method.usage);
  method.run(call);
  lua_pushvalue(lua, call.result);
  return 1;
}

}  // namespace

void push_canvas_calls(lua_State* lua) {
  lua_createtable(lua, 0, methods.size());
  for (std::size_t index = 0; index < methods.size(); ++index) {
    lua_pushinteger(lua, static_cast<lua_Integer>(index));
    lua_pushcclosure(lua, dispatch, 1);
    lua_setfield(lua, -2, methods[index].name);
  }
}

}  // namespace kiln::script
