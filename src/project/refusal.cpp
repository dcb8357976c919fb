#include "project/refusal.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fail.h"

namespace kiln::project {

tl::unexpected<Diagnostic> refuse_to_replace(std::span<const Path> files, std::string_view command) {
  constexpr std::size_t most_named = 20;
  const std::size_t named = std::min(files.size(), most_named);
  std::string cause = fmt::format("`{}` did not write this file, or it has been changed since", command);
  for (std::size_t index = 1; index < named; ++index) {
    cause += (index == 1 ? " (likewise " : ", ") + files[index].string();
  }
  if (files.size() > named) cause += fmt::format(" and {} more", files.size() - named);
  if (files.size() > 1) cause += ')';
  return fail({.file = files.front(),
               .cause = cause + ", so nothing was written",
               .mend = fmt::format("move {0} away, choose another output, or add --force to replace {0}",
                                   files.size() > 1 ? "them" : "it")});
}

}  // namespace kiln::project
