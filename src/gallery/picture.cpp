#include "gallery/picture.h"

#include "core/file_name.h"

namespace kiln::gallery {

std::string stem_for(const std::string& name) {
  constexpr std::size_t longest = 128;
  bool plain = name.size() <= longest;
  for (std::size_t start = 0; plain && start <= name.size();) {
    const std::string word = name.substr(start, name.find('.', start) - start);
    plain = !word.empty() && file_name_for(word, "") == word;
    start += word.size() + 1;
  }
  if (plain) return name;
  return name.empty() ? "~" : file_name_for(name, "");
}

}  // namespace kiln::gallery
