#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "spritekiln/geometry.h"
#include "spritekiln/printed.h"
#include "spritekiln/result.h"

namespace kiln {

/// A JSON value, as text. It is on one line, with a space after each colon and comma, unless it is told where to break.
/// So a file can be laid out for people and for diffs, and no file of ours needs nlohmann's slow header to write.
class JsonText {
 public:
  using Member = std::pair<std::string_view, JsonText>;

  JsonText() = default;  ///< `null`
  JsonText(std::string_view text);
  JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
  JsonText(const char* text) : JsonText(std::string_view(text)) {}
  template <std::same_as<bool> Flag>
  JsonText(Flag flag) : text_(flag ? "true" : "false") {}
  template <std::integral Whole>
  requires(!std::same_as<Whole, bool>) JsonText(Whole number) : text_(std::to_string(number)) {}
  /// In the fewest digits that read back the same, or `null` if it is not finite.
  JsonText(double number);
  template <class T>
  JsonText(const std::optional<T>& value) : JsonText(value ? JsonText(*value) : JsonText()) {}
  template <class T>
  JsonText(const std::vector<T>& items) : JsonText(list(items, [](const T& item) { return JsonText(item); })) {}
  JsonText(Point point);
  JsonText(Position point);
  JsonText(Size size);
  JsonText(Rect rect);
  JsonText(Region region);
  JsonText(const Diagnostic& diagnostic);
  JsonText(const Printed& printed);

  /// `text` is JSON already.
  [[nodiscard]] static JsonText raw(std::string text);
  [[nodiscard]] static JsonText object(std::initializer_list<Member> members = {});
  [[nodiscard]] static JsonText list(std::initializer_list<JsonText> items = {});

  /// A list of what `describe` makes of each item, or an object if it gives `Member`s.
  template <class Items, class Describe>
  [[nodiscard]] static JsonText list(const Items& items, Describe describe) {
    return lines("", items, describe);
  }

  /// The same, with `margin`, a line break and spaces, before each item, and two spaces less before the closing
  /// bracket.
  template <class Items, class Describe>
  [[nodiscard]] static JsonText lines(std::string_view margin, const Items& items, Describe describe) {
    constexpr bool named = std::same_as<decltype(describe(*std::begin(items))), Member>;
    JsonText all = named ? object() : list();
    for (const auto& item : items) {
      if constexpr (named) {
        all.new_line(margin).add({describe(item)});
      } else {
        all.new_line(margin).push(describe(item));
      }
    }
    all.new_line(margin.substr(0, margin.size() - 2));
    return all;
  }

  /// What is added next, or else the closing bracket, comes after `margin`.
  JsonText& new_line(std::string_view margin);
  JsonText& push(const JsonText& item);
  JsonText& add(std::string_view name, const JsonText& value);
  JsonText& add(std::initializer_list<Member> members);
  JsonText& add_members_of(const JsonText& other);
  JsonText& add_unless_empty(std::string_view name, std::string_view text) {
    return text.empty() ? *this : add(name, text);
  }
  JsonText& add_if_set(std::string_view name, std::optional<double> number) {
    return number ? add(name, *number) : *this;
  }

  [[nodiscard]] std::string text() const;

 private:
  void start_item();
  void append(const JsonText& value);

  std::string text_ = "null";  // without the closing bracket
  std::string margin_;
  std::string_view closing_;
};

}  // namespace kiln
