#include "script/declaration.h"

#include <algorithm>

#include "script/argument.h"
#include "script/budget.h"
#include "script/declared_marks.h"
#include "script/host.h"
#include "script/ink_names.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// Notes which field is being read, since an error here has no line of its own.
Argument declared(lua_State* lua, int table, const char* name, std::string_view usage) {
  host_of(lua).field = name;
  luaL_checkstack(lua, LUA_MINSTACK, nullptr);
  lua_getfield(lua, table, name);
  return {lua, lua_gettop(lua), {}, "it", usage};
}

std::vector<int> whole_numbers(const Argument& list) {
  std::vector<int> numbers;
  list.for_each_item([&](const Argument& item) {
    budget_of(list.lua()).hold(4 * sizeof(int));  // with its duration, and a copy of both
    numbers.push_back(item.whole_number());
  });
  return numbers;
}

Animation read_animation(const Argument& key, const Argument& value) {
  budget_of(key.lua()).hold(2 * static_cast<std::int64_t>(sizeof(Animation) + key.text().size()));
  Animation animation{.name = std::string(key.text())};
  const std::string title = "the animation " + describe(key.lua(), key.index());
  const Argument fields(value.lua(), value.index(), {}, title, R"(walk = { frames = {0, 1}, fps = 8, play = "loop" })");
  fields.allow_fields({"frames", "fps", "durations", "play"});
  animation.frames = whole_numbers(fields.field("frames"));
  if (const Argument fps = fields.field("fps"); fps.is_given()) {
    const Result<int> duration = frame_duration(fps.number());
    if (!duration) raise(key.lua(), duration.error().cause, duration.error().mend);
    animation.durations.assign(animation.frames.size(), *duration);
  }
  if (const Argument list = fields.field("durations"); list.is_given()) animation.durations = whole_numbers(list);
  if (const Argument play = fields.field("play"); play.is_given()) {
    animation.play = static_cast<Play>(play.choice({"loop", "once", "pingpong"}));
  }
  return animation;
}

/// A table has no order, and a game falls back on the first animation, so the resting one goes there.
std::vector<Animation> read_animations(const Argument& table) {
  std::vector<Animation> animations;
  table.for_each_entry([&](const Argument& key, const Argument& value) {
    if (!key.is(LUA_TSTRING)) table.refuse("a table of named animations");
    animations.push_back(read_animation(key, value));
  });
  std::ranges::stable_partition(animations,
                                [](const Animation& one) { return one.name == "default" || one.name == "idle"; });
  return animations;
}

void read_look(lua_State* lua, int table, Program& program) {
  program.sunlit = declared(lua, table, "sunlit", "sunlit = true").flag();
  program.keep_details = declared(lua, table, "keep_details", "keep_details = true").flag();
  if (const Argument it = declared(lua, table, "altitude", "altitude = 8"); it.is_given()) {
    program.altitude = it.whole_number();
    program.cast_shadow = CastShadow::beneath;
  }
  if (const Argument it = declared(lua, table, "cast_shadow", "cast_shadow = true"); it.is(LUA_TSTRING)) {
    program.cast_shadow = it.choice({"beneath", "apart"}) == 0 ? CastShadow::beneath : CastShadow::apart;
  } else if (it.is_given()) {
    program.cast_shadow = it.flag() ? CastShadow::beneath : CastShadow::none;
  }
  if (const Argument it = declared(lua, table, "outer_outline", R"(outer_outline = "night")"); it.is(LUA_TBOOLEAN)) {
    if (it.flag()) program.outer_outline = Ink::night;
  } else if (it.is_given()) {
    program.outer_outline = to_ink(it);
  }
}

/// Other spellings of an idea, which no spelling distance would lead to ours.
void refuse_synonyms(lua_State* lua, int table) {
  static constexpr std::pair<const char*, std::string_view> synonyms[] = {
      {"width", "size = {w, h}"}, {"w", "size = {w, h}"},
      {"fw", "size = {w, h}"},    {"rotated", "headings = 24"},
      {"animations", "anims"},    {"palette", "palette { name = \"#rrggbb\" } before return"}};
  for (const auto& [theirs, ours] : synonyms) {
    if (declared(lua, table, theirs, {}).is_given())
      raise(lua, "a program has no such field", "write " + std::string(ours));
    lua_pop(lua, 1);
  }
  host_of(lua).field.clear();
}

}  // namespace

Program read_declaration(lua_State* lua) {
  const int table = lua_gettop(lua);
  const Argument whole(lua, table, {}, "what the program returns",
                       "return { size = {16, 16}, draw = function(c, frame) ... end }");
  whole.expect(LUA_TTABLE, "a table");
  refuse_synonyms(lua, table);
  whole.for_each_entry([&](const Argument& key, const Argument& /*value*/) {
    if (!key.is(LUA_TSTRING)) whole.refuse("a table of named fields");
    static constexpr std::string_view known[] = {"size",   "frames",      "headings", "pivot",         "mount",
                                                 "fps",    "anims",       "points",   "hitboxes",      "draw",
                                                 "sunlit", "cast_shadow", "altitude", "outer_outline", "keep_details"};
    if (std::ranges::find(known, key.text()) != std::end(known)) return;
    host_of(lua).field = key.text().substr(0, LUA_IDSIZE);
    raise(lua, "a program has no such field", suggest(key.text(), known));
  });

  Program program;
  const Argument size = declared(lua, table, "size", "size = {16, 24}");
  const Position sides = size.pair();
  program.size = {to_coordinate(sides.x), to_coordinate(sides.y)};
  size.for_each_item([](const Argument& side) { (void)side.whole_number(); });
  if (const Argument it = declared(lua, table, "frames", "frames = 4"); it.is_given())
    program.frames = it.whole_number();
  if (const Argument it = declared(lua, table, "headings", "headings = 24"); it.is_given())
    program.headings = it.whole_number();
  if (const Argument it = declared(lua, table, "pivot", "pivot = {8, 12}"); it.is_given()) program.pivot = it.pair();
  if (const Argument it = declared(lua, table, "mount", "mount = {8, 12}"); it.is_given()) program.mount = it.pair();
  if (const Argument it = declared(lua, table, "fps", "fps = 8"); it.is_given()) program.fps = it.number();
  if (const Argument it = declared(lua, table, "anims", "anims = { walk = { frames = {0, 1} } }"); it.is_given()) {
    program.animations = read_animations(it);
  }
  if (const Argument it = declared(lua, table, "points", "points = { muzzle = {8, 1} }"); it.is_given()) {
    read_marks(it, MarkKind::point, program.marks);
  }
  if (const Argument it = declared(lua, table, "hitboxes", "hitboxes = { body = {2, 2, 12, 20} }"); it.is_given()) {
    read_marks(it, MarkKind::hitbox, program.marks);
  }
  read_look(lua, table, program);
  declared(lua, table, "draw", "draw = function(c, frame) ... end").expect(LUA_TFUNCTION, "a function");
  host_of(lua).field.clear();
  program.palette = host_of(lua).palette;
  return program;
}

}  // namespace kiln::script
