#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// Appends `items` with commas between them, each after `gap`.
template <class Items, class Write>
void write_each(std::string& out, const Items& items, std::string_view gap, const Write& write) {
  bool first = true;
  for (const auto& item : items) {
    if (!first) out += gap.empty() ? ", " : ",";
    out += gap;
    write(item);
    first = false;
  }
}

}  // namespace kiln
