#include "check/finding.h"

#include <fmt/format.h>

#include <algorithm>

#include "manifest/json.h"

namespace kiln::check {

Rule rule_named(std::string_view name) {
  return static_cast<Rule>(std::ranges::find(rule_names, name) - rule_names.begin());
}

Diagnostic Finding::diagnostic() const {
  std::vector<std::string> place;
  if (key != file) place.push_back(in_quotes(key));
  if (!animation.empty()) place.push_back("animation " + in_quotes(animation));
  if (!facing.empty()) place.push_back("facing " + facing);
  if (frame) place.push_back(fmt::format("frame {}", step.value_or(*frame)));
  return {.file = file,
          .field = std::string(rule_name()),
          .cause = place.empty() ? measured : fmt::format("{} ({})", measured, fmt::join(place, ", ")),
          .mend = mend,
          .boxes = boxes};
}

}  // namespace kiln::check
