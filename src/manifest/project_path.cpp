#include "manifest/project_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/fail.h"
#include "manifest/json.h"

namespace kiln {

Result<std::string> project_path(std::string_view written) {
  const auto refuse = [&](std::string_view fault, std::string mend) {
    return fail(fmt::format("the path {} {}", in_quotes(written), fault), std::move(mend));
  };
  const auto leaves = [&] {
    return refuse("leaves the project's folder", "move the file into that folder, and give its path from there");
  };
  // In JSON, "sheets\tank.png" is valid and holds a tab.
  if (std::ranges::any_of(written, [](unsigned char letter) { return letter < ' '; })) {
    return refuse("holds a control character", "write / between folders, or double each backslash");
  }
  const bool is_address = written.find("://") != std::string_view::npos;
  if (written.starts_with('/') || written.starts_with('\\') || is_address) return leaves();

  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < written.size();) {
    const std::size_t end = std::min(written.find_first_of("/\\", start), written.size());
    const std::string_view part = written.substr(start, end - start);
    start = end + 1;
    if (part == "..") {
      if (parts.empty()) return leaves();
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.push_back(part);
    }
  }
  if (parts.empty()) return refuse("names no file", "give a file inside the project's folder");
  const bool names_drive = parts.front().size() > 1 && parts.front()[1] == ':';
  if (names_drive) return leaves();
  return fmt::format("{}", fmt::join(parts, "/"));
}

}  // namespace kiln
