#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "manifest/json_writer.h"
#include "spritekiln/atlas.h"

/// Points and hitboxes in `atlas.json` and the JSON exports.
namespace kiln {

/// By MarkKind.
inline constexpr std::array<std::string_view, 2> mark_kind_names = {"points", "hitboxes"};

/// `{x, y}` for a point. `{x, y, w, h}` for a hitbox, with its `polygon` unless that box is all there is to it.
/// `null` for none.
[[nodiscard]] JsonText describe_place(const Corners& place);

/// Adds `points` and `hitboxes`, each by name, unless that would be empty. What `describe` makes null is left out.
void add_markers(JsonText& json, const Sprite& sprite, std::string_view margin,
                 const std::function<JsonText(const Marker& marker)>& describe);

}  // namespace kiln
