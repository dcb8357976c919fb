#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "spritekiln/geometry.h"
#include "spritekiln/result.h"

namespace kiln::studio {

/// The text of a JSON value. The studio only writes JSON, and this spares each of its files nlohmann's header.
/// replies.d.ts has the shapes that the page expects.
class Json {
 public:
  Json() = default;
  Json(const std::string& text);
  Json(std::string_view text);
  Json(const char* text);
  template <class Number>
  requires std::is_arithmetic_v<Number> Json(Number number) : text_(fmt::format("{}", number)) {}
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
  template <class T>
  Json(const std::vector<T>& items) : Json(list(items, [](const T& item) { return item; })) {}
  Json(Position point);
  Json(Size size);
  Json(Rect rect);
  Json(Region region);
  Json(const Diagnostic& diagnostic);

  [[nodiscard]] static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);

  template <class Items, class Describe>
  [[nodiscard]] static Json list(const Items& items, Describe describe) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ", ") + Json(describe(item)).text_;
    return raw('[' + text + ']');
  }

  /// `text` is JSON already.
  [[nodiscard]] static Json raw(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

}  // namespace kiln::studio
