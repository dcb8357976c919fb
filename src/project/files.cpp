#include "project/files.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ascii.h"
#include "core/fail.h"
#include "os/file.h"

namespace kiln::project {
namespace {

std::string_view mend_for(std::error_code error) {
  if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) {
    return "check the permissions, or use another folder";
  }
  if (error == std::errc::no_space_on_device || error == std::errc::file_too_large) return "free some space";
  if (error == std::errc::device_or_resource_busy) return "close it there, and try again";
  if (error == std::errc::illegal_byte_sequence) return R"(use a name with none of < > : " | ? *)";
  return "check the path";
}

std::string cause_of(std::error_code error) {
  if (error == std::errc::device_or_resource_busy) return "another program has it open";
  if (error == std::errc::illegal_byte_sequence) return "this system allows no such name";
  return lower_case(error.message());
}

Result<void> list_into(const Path& folder, const std::string& prefix, Depth depth, std::vector<std::string>& names) {
  const auto entries = os::list(folder);
  if (!entries) return fail_on_disk(folder, "list", entries.error());
  for (const auto& [name, kind] : *entries) {
    if (codec::is_clutter(name)) continue;
    if (kind != os::Kind::folder) {
      names.push_back(prefix + name);
    } else if (depth == Depth::all) {
      if (auto listed = list_into(folder / name, prefix + name + '/', depth, names); !listed) return listed;
    }
  }
  return {};
}

}  // namespace

Result<Bytes> read_file(const Path& path, FileLimit limit) {
  const os::Answer<os::Status> status = os::status(path);
  if (!status) return fail_on_disk(path, "read", status.error());
  if (status->kind != os::Kind::file) {
    const char* cause = status->kind == os::Kind::folder ? "this is a folder" : "this is a pipe or a device";
    return fail({.file = path, .cause = cause, .mend = "name an ordinary file"});
  }
  if (status->size > static_cast<std::uint64_t>(limit.bytes)) {
    return fail({.file = path,
                 .cause = fmt::format("it is {} bytes, past the limit of {} MiB for {}", status->size,
                                      limit.bytes / limits::mebibyte, limit.subject),
                 .mend = "make it smaller or split it"});
  }
  Bytes bytes(status->size);
  const auto count = os::File::open(path, os::File::Mode::read).and_then([&](const os::File& file) {
    return file.read_at(0, {reinterpret_cast<char*>(bytes.data()), bytes.size()});
  });
  if (!count) return fail_on_disk(path, "read", count.error());
  bytes.resize(*count);
  return bytes;
}

bool is_folder(const Path& path) { return os::status(path).map(&os::Status::kind) == os::Kind::folder; }

bool is_taken(const Path& path) { return os::link_status(path).has_value(); }

bool is_link(const Path& path) { return os::link_status(path).map(&os::Status::kind) == os::Kind::link; }

Path resolved_folder(const Path& folder) {
  // Whoever opens it says what is wrong.
  return os::weakly_canonical(folder / ".").value_or(Path());
}

bool is_within(const Path& path, const Path& folder) {
  const std::vector<Path> outer = folder.parts();
  const std::vector<Path> inner = path.parts();
  const auto unmatched = std::ranges::mismatch(outer, inner).in1;
  return unmatched == outer.end() || unmatched->empty();
}

Result<std::vector<std::string>> list_files(const Path& folder, Depth depth) {
  std::vector<std::string> names;
  if (auto listed = list_into(folder, "", depth, names); !listed) return fail(listed.error());
  std::ranges::sort(names);
  return names;
}

std::string extension_of(const Path& path) { return lower_case(path.extension()); }

NameKind kind_of_name(const Path& path) { return codec::kind_of_name(path.string()); }

tl::unexpected<Diagnostic> fail_on_disk(const Path& path, std::string_view action, std::error_code error) {
  return fail({.file = path,
               .cause = fmt::format("cannot {} it: {}", action, cause_of(error)),
               .mend = std::string(mend_for(error))});
}

}  // namespace kiln::project
