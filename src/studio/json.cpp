#include "studio/json.h"

#include "manifest/json.h"

namespace kiln::studio {

Json::Json(const std::string& text) : text_(json_string(text)) {}
Json::Json(std::string_view text) : text_(json_string(text)) {}
Json::Json(const char* text) : text_(json_string(text)) {}
Json::Json(Position point) : Json(object({{"x", point.x}, {"y", point.y}})) {}
Json::Json(Size size) : Json(object({{"w", size.w}, {"h", size.h}})) {}
Json::Json(Rect rect) : Json(object({{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}})) {}
Json::Json(Region region) : Json(std::vector{region.x0, region.y0, region.x1, region.y1}) {}

Json::Json(const Diagnostic& diagnostic)
    : Json(object({{"file", diagnostic.file},
                   {"line", diagnostic.line},
                   {"field", diagnostic.field},
                   {"cause", diagnostic.cause},
                   {"mend", diagnostic.mend},
                   {"boxes", diagnostic.boxes},
                   {"rule", diagnostic.rule},
                   {"token", diagnostic.token}})) {}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  std::string text;
  for (const auto& [name, value] : members)
    text += fmt::format(R"({}"{}":{})", text.empty() ? "" : ",", name, value.text_);
  return raw('{' + text + '}');
}

Json Json::raw(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

}  // namespace kiln::studio
