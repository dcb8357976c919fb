#include "os/case_fold.h"

#include <algorithm>
#include <bit>
#include <locale>
#include <stdexcept>

namespace kiln::os {
namespace {

/// The user's own may know only ASCII, or have Turkish rules for the letter I.
std::locale unicode_locale() {
  for (const char* name : {"C.UTF-8", "en_US.UTF-8"}) {
    try {
      return std::locale(name);
    } catch (const std::runtime_error&) {
      continue;
    }
  }
  return std::locale::classic();
}

}  // namespace

std::wstring case_fold(std::string_view text) {
  static const std::locale locale = unicode_locale();
  static const auto& letters = std::use_facet<std::ctype<wchar_t>>(locale);
  std::wstring folded;
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int ones = std::min(4, std::countl_one(lead));
    const std::string_view character = text.substr(0, std::max(1, ones));
    int code = lead & (0x7F >> ones);
    for (const char part : character.substr(1)) code = code << 6 | (part & 0x3F);
    text.remove_prefix(character.size());
    // By way of the capital, since a letter such as sigma has two small forms.
    const wchar_t letter = letters.tolower(letters.toupper(static_cast<wchar_t>(code)));
    folded += letter == L'ß' ? std::wstring(L"ss") : std::wstring(1, letter);
  }
  return folded;
}

}  // namespace kiln::os
