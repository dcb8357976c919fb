#include "os/case_fold.h"

#include "os/windows/system.h"

namespace kiln::os {

std::wstring case_fold(std::string_view text) {
  std::wstring folded = to_wide(text);
  // By way of the capitals, since a letter such as sigma has two small forms.
  CharUpperBuffW(folded.data(), folded.size());
  CharLowerBuffW(folded.data(), folded.size());
  for (std::size_t at = folded.find(L'ß'); at != folded.npos; at = folded.find(L'ß', at)) folded.replace(at, 1, L"ss");
  return folded;
}

}  // namespace kiln::os
