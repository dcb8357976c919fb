#include "generate/loose.h"

#include <limits>

namespace kiln::generate {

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
