#include "core/wildcards.h"

#include <optional>
#include <utility>

namespace kiln {
namespace {

std::string_view after_first_letter(std::string_view text) {
  do text.remove_prefix(1);
  while (!text.empty() && (text.front() & 0xC0) == 0x80);
  return text;
}

}  // namespace

bool fits_wildcards(std::string_view pattern, std::string_view text) {
  // Only the last star ever needs to take more.
  std::optional<std::pair<std::string_view, std::string_view>> after_star;
  while (!text.empty()) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      after_star = {pattern, text};
    } else if (pattern.starts_with('?') || pattern.starts_with(text.front())) {
      text = pattern.starts_with('?') ? after_first_letter(text) : text.substr(1);
      pattern.remove_prefix(1);
    } else if (after_star) {
      pattern = after_star->first;
      text = after_star->second = after_first_letter(after_star->second);
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == pattern.npos;
}

}  // namespace kiln
