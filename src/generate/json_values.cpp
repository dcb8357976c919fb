#include "generate/json_values.h"

#include <fmt/format.h>

#include <limits>

namespace kiln::generate {

JsonObject& JsonObject::text(std::string_view name, std::string_view value) {
  return value.empty() ? *this : json(name, json_string(value));
}

JsonObject& JsonObject::number(std::string_view name, std::optional<double> value) {
  return value ? json(name, fmt::format("{}", *value)) : *this;
}

JsonObject& JsonObject::list(std::string_view name, std::span<const std::string> items) {
  return json(name, fmt::format("[{}]", fmt::join(items, ", ")));
}

JsonObject& JsonObject::json(std::string_view name, std::string_view value) {
  members_ += fmt::format("{}{}: {}", members_.empty() ? "" : ", ", json_string(name), value);
  return *this;
}

Loose Loose::operator[](std::string_view member) const { return value_ ? Loose(value_->find(member)) : Loose(); }

std::optional<double> Loose::number() const {
  if (!is(JsonKind::number)) return std::nullopt;
  const double value = value_->number(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
  return value >= 0 && value <= 1e6 ? std::optional(value) : std::nullopt;
}

std::vector<Loose> Loose::children() const {
  const std::vector<Json> values = is(JsonKind::object) ? value_->members()
                                   : is(JsonKind::list) ? value_->items("", 0, std::numeric_limits<std::size_t>::max())
                                                        : std::vector<Json>();
  return {values.begin(), values.end()};
}

}  // namespace kiln::generate
