#include "check/finding.h"

#include <fmt/format.h>

#include "manifest/json.h"

namespace kiln::check {

Diagnostic Finding::diagnostic() const {
  std::vector<std::string> place;
  if (key != file) place.push_back(in_quotes(key));
  if (!animation.empty()) place.push_back("animation " + in_quotes(animation));
  if (heading) place.push_back(fmt::format("heading {}", *heading));
  if (frame) place.push_back(fmt::format("frame {}", *frame));
  return {.file = file,
          .field = std::string(rule_name()),
          .cause = place.empty() ? measured : fmt::format("{} ({})", measured, fmt::join(place, ", ")),
          .mend = mend};
}

}  // namespace kiln::check
