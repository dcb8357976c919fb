#include "import/action_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/ascii.h"

namespace kiln::importer {
namespace {

using Words = std::vector<std::string>;

Words words_of(std::string_view file) {
  file = file.substr(file.find_last_of("/\\") + 1);
  Words words(1);
  for (const char letter : file.substr(0, std::max<std::size_t>(1, file.rfind('.')))) {
    if (std::string_view("-_ .()").find(letter) == std::string_view::npos) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// Takes off the words that all of them have at one end, for as long as each keeps a word that is no number.
Words take_common(std::vector<Words>& names, bool from_start) {
  const auto end_of = [&](Words& words) { return from_start ? words.begin() : words.end() - 1; };
  const auto is_word = [](const std::string& word) {
    return word.find_first_not_of("0123456789") != std::string::npos;
  };
  const auto can_spare_it = [&](Words& words) {
    return std::ranges::count_if(words, is_word) > 1 &&
           lower_case(*end_of(words)) == lower_case(*end_of(names.front()));
  };
  Words common;
  while (std::ranges::all_of(names, can_spare_it)) {
    common.push_back(*end_of(names.front()));
    for (Words& words : names) words.erase(end_of(words));
  }
  return common;
}

}  // namespace

ActionNames action_names(std::span<const std::string> file_names) {
  if (file_names.empty()) return {};
  std::vector<Words> names(file_names.size());
  std::ranges::transform(file_names, names.begin(), words_of);
  if (names.size() > 1) take_common(names, false);
  ActionNames found{fmt::to_string(fmt::join(take_common(names, true), "-"))};
  std::set<std::string> taken;
  for (const Words& words : names) {
    const std::string plain = words.empty() ? "default" : lower_case(fmt::to_string(fmt::join(words, "-")));
    std::string name = plain;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{}-{}", plain, number);
    found.actions.push_back(std::move(name));
  }
  return found;
}

}  // namespace kiln::importer
