#pragma once

#include <string>

namespace kiln {

/// Changes only ASCII letters, whatever the locale.
[[nodiscard]] inline std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return text;
}

}  // namespace kiln
