#include "manifest/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "manifest/json.h"

namespace kiln {
namespace {

/// Most text is plain, and an atlas has millions of names.
void append_quoted(std::string& out, std::string_view text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += json_string(text);
  }
}

}  // namespace

JsonText::JsonText(std::string_view text) : text_() { append_quoted(text_, text); }
JsonText::JsonText(double number) : text_(std::isfinite(number) ? fmt::format("{}", number) : "null") {}
JsonText::JsonText(Point point) : JsonText(object({{"x", point.x}, {"y", point.y}})) {}
JsonText::JsonText(Position point) : JsonText(object({{"x", point.x}, {"y", point.y}})) {}
JsonText::JsonText(Size size) : JsonText(object({{"w", size.w}, {"h", size.h}})) {}
JsonText::JsonText(Rect rect) : JsonText(object({{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}})) {}
JsonText::JsonText(Region region) : JsonText(list({region.x0, region.y0, region.x1, region.y1})) {}

JsonText::JsonText(const Diagnostic& diagnostic)
    : JsonText(object({{"message", diagnostic.message()},
                       {"file", diagnostic.file},
                       {"line", diagnostic.line},
                       {"field", diagnostic.field},
                       {"cause", diagnostic.cause},
                       {"mend", diagnostic.mend},
                       {"boxes", diagnostic.boxes},
                       {"rule", diagnostic.rule},
                       {"token", diagnostic.token}})) {}

JsonText::JsonText(const Printed& printed)
    : JsonText(object({{"key", printed.key},
                       {"file", printed.file},
                       {"line", printed.line},
                       {"text", printed.text},
                       {"left_out", printed.left_out}})) {}

JsonText JsonText::raw(std::string text) {
  JsonText json;
  json.text_ = std::move(text);
  return json;
}

JsonText JsonText::object(std::initializer_list<Member> members) {
  JsonText json = raw("{");
  json.closing_ = "}";
  json.add(members);
  return json;
}

JsonText JsonText::list(std::initializer_list<JsonText> items) {
  JsonText json = raw("[");
  json.closing_ = "]";
  for (const JsonText& item : items) json.push(item);
  return json;
}

JsonText& JsonText::new_line(std::string_view margin) {
  margin_ = margin;
  return *this;
}

JsonText& JsonText::push(const JsonText& item) {
  start_item();
  append(item);
  return *this;
}

JsonText& JsonText::add(std::string_view name, const JsonText& value) {
  start_item();
  append_quoted(text_, name);
  text_ += ": ";
  append(value);
  return *this;
}

JsonText& JsonText::add(std::initializer_list<Member> members) {
  for (const auto& [name, value] : members) add(name, value);
  return *this;
}

JsonText& JsonText::add_members_of(const JsonText& other) {
  if (other.text_.size() == 1) return *this;
  start_item();
  text_.append(other.text_, 1);
  return *this;
}

std::string JsonText::text() const { return (text_ + margin_).append(closing_); }

void JsonText::start_item() {
  if (text_.size() > 1) text_ += margin_.empty() ? ", " : ",";
  text_ += margin_;
  margin_.clear();
}

void JsonText::append(const JsonText& value) { text_.append(value.text_).append(value.margin_).append(value.closing_); }

}  // namespace kiln
