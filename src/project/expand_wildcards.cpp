#include "project/expand_wildcards.h"

#include "core/ascii.h"
#include "core/wildcards.h"
#include "project/files.h"

namespace kiln::project {

std::vector<Path> expand_wildcards(const Path& pattern) {
  const auto is_wild = [](const Path& path) { return path.string().find_first_of("*?") != std::string::npos; };
  if (!is_wild(pattern) || is_taken(pattern) || pattern == pattern.parent_path()) return {pattern};
  const std::string name = pattern.filename();
  std::vector<Path> found;
  for (const Path& folder : expand_wildcards(pattern.parent_path())) {
    if (!is_wild(name) && is_taken(folder / name)) found.push_back(folder / name);
    if (!is_wild(name)) continue;
    for (const os::Entry& entry : os::list(folder.empty() ? "." : folder).value_or(std::vector<os::Entry>())) {
      if (codec::is_clutter(entry.name) || !fits_wildcards(lower_case(name), lower_case(entry.name))) continue;
      found.push_back(folder / entry.name);
    }
  }
  return found.empty() ? std::vector{pattern} : found;
}

}  // namespace kiln::project
