#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "manifest/json.h"

namespace kiln::generate {

/// A value that may be absent or of any type, for replies whose shape nobody promises. What is not there is empty.
class Loose {
 public:
  Loose() = default;
  explicit Loose(std::optional<Json> value) : value_(value) {}

  [[nodiscard]] Loose operator[](std::string_view member) const;
  [[nodiscard]] bool is(JsonKind kind) const { return value_ && value_->kind() == kind; }
  [[nodiscard]] std::string_view name() const { return value_ ? value_->name() : ""; }
  [[nodiscard]] std::string_view text() const { return value_ && value_->is_text() ? value_->text() : ""; }
  [[nodiscard]] bool is_true() const { return is(JsonKind::boolean) && value_->boolean(); }
  /// Unset unless it is from 0 to a million, as every count, size and price is.
  [[nodiscard]] std::optional<double> number() const;
  /// A list's items or an object's members.
  [[nodiscard]] std::vector<Loose> children() const;

 private:
  std::optional<Json> value_;
};

/// The root of `document`, which is absent if the text was no JSON.
[[nodiscard]] inline Loose root_of(Result<JsonDocument>& document) {
  return document ? Loose(Json(*document)) : Loose();
}

}  // namespace kiln::generate
