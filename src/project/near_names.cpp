#include "project/near_names.h"

#include "core/ascii.h"
#include "manifest/json.h"

namespace kiln::project {
namespace {

/// Whether UTF-8 `text` starts with an accent that is stored apart from its letter, or a Japanese voicing mark.
bool starts_with_mark(std::string_view text) {
  return text.starts_with('\xCC') || text.starts_with("\u3099") || text.starts_with("\u309A");
}

int marks_in(std::string_view name) {
  int marks = 0;
  for (; !name.empty(); name.remove_prefix(1)) marks += starts_with_mark(name) ? 1 : 0;
  return marks;
}

/// The name in lower case, with `?` for each letter that is not plain ASCII, however it is stored.
std::string likeness_of(std::string_view name) {
  std::string likeness;
  for (; !name.empty(); name.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(name.front());
    if (starts_with_mark(name) && !likeness.empty()) {
      likeness.back() = '?';
    } else if (byte < 0x80 || byte >= 0xC0) {
      likeness += byte < 0x80 ? name.front() : '?';
    }
  }
  return lower_case(likeness);
}

std::multimap<std::string, std::string> names_by_likeness(const Path& folder) {
  std::multimap<std::string, std::string> known;
  for (const os::Entry& entry : os::list(folder).value_or(std::vector<os::Entry>())) {
    known.emplace(likeness_of(entry.name), entry.name);
  }
  return known;
}

}  // namespace

std::optional<Diagnostic> NearNames::explain(const Path& root, const std::string& path) {
  Path folder = root;
  for (const Path& part : Path(path).parts()) {
    if (is_taken(folder / part)) {
      folder /= part;
      continue;
    }
    const std::scoped_lock lock(mutex_);
    if (!folders_.contains(folder)) folders_[folder] = names_by_likeness(folder);
    for (auto [near, end] = folders_[folder].equal_range(likeness_of(part.string())); near != end; ++near) {
      const bool by_case = lower_case(near->second) == lower_case(part);
      if (!by_case && marks_in(near->second) == marks_in(part.string())) continue;
      return Diagnostic{.file = path,
                        .cause = "there is only " + in_quotes(near->second) +
                                 (by_case ? ", in another letter case" : ", with its accents stored in another way"),
                        .mend = "rename it to " + in_quotes(part.string())};
    }
    break;
  }
  return std::nullopt;
}

}  // namespace kiln::project
