#include "export/marker_json.h"

#include "core/affine.h"

namespace kiln {

JsonText describe_place(const Corners& place) {
  if (place.empty()) return {};
  if (place.size() == 1) return place.front();
  const auto [x, y, w, h] = bounds_of(place);
  JsonText json = JsonText::object({{"x", x}, {"y", y}, {"w", tidy_place(w)}, {"h", tidy_place(h)}});
  return is_upright_box(place) ? json : json.add("polygon", place);
}

void add_markers(JsonText& json, const Sprite& sprite, std::string_view margin,
                 const std::function<JsonText(const Marker& marker)>& describe) {
  for (const MarkKind kind : {MarkKind::point, MarkKind::hitbox}) {
    JsonText named = JsonText::object();
    bool has_any = false;
    for (const Marker& marker : sprite.markers) {
      const JsonText value = marker.kind == kind ? describe(marker) : JsonText();
      if (value.text() == "null") continue;
      named.add(marker.name, value);
      has_any = true;
    }
    if (has_any) json.new_line(margin).add(mark_kind_names[static_cast<int>(kind)], named);
  }
}

}  // namespace kiln
