#include "script/ink_names.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/pixel.h"
#include "draw/inks.h"
#include "script/budget.h"
#include "script/host.h"
#include "script/lua_values.h"

namespace kiln::script {
namespace {

/// By index.
constexpr std::array<std::string_view, index_of(own_ink(0))> built_in_names = {
    "clear", "team_darkest", "team_dark", "team",   "team_light", "team_lightest", "shadow", "black", "night", "plum",
    "bark",  "brown",        "orange",    "tan",    "sand",       "yellow",        "lime",   "green", "teal",  "moss",
    "olive", "charcoal",     "navy",      "ocean",  "blue",       "sky",           "cyan",   "ice",   "white", "silver",
    "steel", "gray",         "iron",      "purple", "red",        "rose",          "pink",   "khaki", "bronze"};
constexpr std::size_t longest_name = 64;

std::optional<Ink> own_named(const Host& host, std::string_view name) {
  const auto found =
      std::ranges::find(host.ink_names, name, [](const auto& entry) -> std::string_view { return entry.first; });
  return found == host.ink_names.end() ? std::optional<Ink>{} : found->second;
}

std::optional<Ink> built_in_named(std::string_view name) {
  const auto* found = std::ranges::find(built_in_names, name == "grey" ? "gray" : name);
  if (found != built_in_names.end()) return static_cast<Ink>(found - built_in_names.begin());
  if (name == "lighter") return Ink::lighter;
  if (name == "darker") return Ink::darker;
  return {};
}

Ink of_color(lua_State* lua, Rgba color) {
  const Palette& own = host_of(lua).palette;
  if (const auto found = std::ranges::find(own, color); found != own.end()) return own_ink(found - own.begin());
  const auto* nearest = std::ranges::min_element(db32, {}, [&](Rgba other) { return channel_distance(color, other); });
  const auto index = index_of(Ink::black) + (nearest - db32.begin());
  if (*nearest == color) return static_cast<Ink>(index);
  raise(lua, fmt::format("{} is not in the palette", to_hex(color)),
        fmt::format("use \"{}\", or add it at the top with palette {{ my_color = \"{}\" }}", built_in_names[index],
                    to_hex(color)));
}

[[noreturn]] void refuse_name(const Argument& color) {
  std::vector<std::string_view> known(built_in_names.begin(), built_in_names.end());
  known.insert(known.end(), {"lighter", "darker"});
  for (const auto& [name, ink] : host_of(color.lua()).ink_names) known.emplace_back(name);
  raise(color.lua(), fmt::format("there is no colour {}", describe(color.lua(), color.index())),
        suggest(color.text(), known));
}

void name_ink(const Argument& key, Ink ink) {
  Host& host = host_of(key.lua());
  const std::string_view name = key.text();
  const std::optional<Ink> built_in = built_in_named(name);
  const bool is_special = built_in && (*built_in < Ink::black || *built_in > Ink::bronze);
  if (is_special || name.size() > longest_name || name.starts_with('#') || own_named(host, name).value_or(ink) != ink) {
    raise(key.lua(), fmt::format("{} is taken, or cannot name a colour", describe(key.lua(), key.index())),
          "choose another name");
  }
  if (!own_named(host, name)) host.ink_names.emplace_back(name, ink);
}

}  // namespace

Ink to_ink(const Argument& color) {
  if (!color.is(LUA_TSTRING)) color.refuse("a colour's name in quotes");
  const Host& host = host_of(color.lua());
  const std::string_view name = color.text();
  budget_of(color.lua()).spend(std::ssize(host.ink_names) / 4);  // they are searched one by one
  if (const auto ink = own_named(host, name)) return *ink;
  if (const auto ink = built_in_named(name)) return *ink;
  if (const auto value = parse_color(name); value && name.starts_with('#')) return of_color(color.lua(), *value);
  refuse_name(color);
}

Ink to_ink(const Argument& color, Ink otherwise) { return color.is_given() ? to_ink(color) : otherwise; }

void push_ink(lua_State* lua, Ink ink) {
  const Host& host = host_of(lua);
  const auto named = std::ranges::find(host.ink_names, ink, [](const auto& entry) { return entry.second; });
  if (named != host.ink_names.end()) {
    push_text(lua, named->first);
  } else if (ink < own_ink(0) && !own_named(host, built_in_names[index_of(ink)])) {
    push_text(lua, built_in_names[index_of(ink)]);
  } else {
    push_text(lua, to_hex(full_palette(host.palette)[index_of(ink)]));
  }
}

int add_to_palette(lua_State* lua) {
  Host& host = host_of(lua);
  if (host.shading) {
    raise(lua, "the palette cannot change once there is a canvas", "call palette, or require its part, at the top");
  }
  const Argument colors(lua, 1, "palette", "the colours", R"(palette { rust = "#b7410e" })");
  colors.for_each_entry([&](const Argument& key, const Argument& value) {
    budget_of(lua).spend(max_own_colors);
    const std::optional<Rgba> color = parse_color(value.text());
    if (!color) value.refuse("#rrggbb or #rrggbbaa");
    const std::size_t index = std::ranges::find(host.palette, *color) - host.palette.begin();
    if (index == max_own_colors || host.ink_names.size() > 2 * max_own_colors) {
      raise(lua, fmt::format("the palette is past the limit of {} colours", max_own_colors), "use fewer");
    }
    if (index == host.palette.size()) host.palette.push_back(*color);
    if (key.is(LUA_TSTRING)) name_ink(key, own_ink(index));
  });
  return 0;
}

}  // namespace kiln::script
