#include "project/files.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "core/ascii.h"
#include "core/fail.h"

namespace kiln::project {
namespace {

std::string_view mend_for(std::error_code error) {
  if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) {
    return "check the permissions, or use another folder";
  }
  if (error == std::errc::no_space_on_device || error == std::errc::file_too_large) return "free some space";
  return "check the path";
}

Result<void> list_into(const fs::path& folder, const std::string& prefix, Depth depth,
                       std::vector<std::string>& names) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const fs::path name = entry->path().filename();
    if (codec::is_clutter(name.native())) continue;
    if (entry->is_symlink(error) || !entry->is_directory(error)) {
      names.push_back(prefix + name.string());
    } else if (depth == Depth::all) {
      if (auto listed = list_into(entry->path(), prefix + name.string() + '/', depth, names); !listed) return listed;
    }
  }
  if (error) return fail_on_disk(folder, "list", error);
  return {};
}

}  // namespace

Result<Bytes> read_file(const fs::path& path, FileLimit limit) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) return fail_on_disk(path, "read", error);
  if (!fs::is_regular_file(status)) {
    const char* cause = fs::is_directory(status) ? "this is a folder" : "this is a pipe or a device";
    return fail({.file = path, .cause = cause, .mend = "name an ordinary file"});
  }
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return fail_on_disk(path, "read", error);
  if (size > static_cast<std::uintmax_t>(limit.bytes)) {
    return fail({.file = path,
                 .cause = fmt::format("it is {} bytes, past the limit of {} MiB for {}", size,
                                      limit.bytes / limits::mebibyte, limit.subject),
                 .mend = "make it smaller or split it"});
  }
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) return fail_on_disk(path, "read", last_error());
  Bytes bytes(size);
  if (size > 0) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) return fail_on_disk(path, "read", last_error());
  return bytes;
}

bool is_folder(const fs::path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent);
}

bool is_taken(const fs::path& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

bool is_link(const fs::path& path) {
  std::error_code absent;
  return fs::is_symlink(path, absent);
}

fs::path resolved_folder(const fs::path& folder) {
  std::error_code unreachable;  // Whoever opens it says what is wrong.
  return fs::weakly_canonical(fs::absolute(folder / ".", unreachable), unreachable);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const auto unmatched = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first;
  return unmatched == folder.end() || unmatched->empty();  // A trailing slash is an empty last part.
}

Result<std::vector<std::string>> list_files(const fs::path& folder, Depth depth) {
  std::vector<std::string> names;
  if (auto listed = list_into(folder, "", depth, names); !listed) return fail(listed.error());
  std::ranges::sort(names);
  return names;
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension()); }

NameKind kind_of_name(const fs::path& path) { return codec::kind_of_name(path.native()); }

tl::unexpected<Diagnostic> fail_on_disk(const fs::path& path, std::string_view action, std::error_code error) {
  return fail({.file = path,
               .cause = fmt::format("cannot {} it: {}", action, lower_case(error.message())),
               .mend = std::string(mend_for(error))});
}

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace kiln::project
