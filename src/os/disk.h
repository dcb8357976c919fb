#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <system_error>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

#include "os/path.h"

/// All that differs between operating systems. Errors compare equal to the same `std::errc` on each.
namespace kiln::os {

template <class Value>
using Answer = tl::expected<Value, std::error_code>;

enum class Kind : std::uint8_t { file, folder, link, other };

/// The same for every name that a file has.
using Identity = std::pair<std::uint64_t, std::uint64_t>;

/// Changes whenever a file is written or replaced, and no archive can set all of it.
using Stamp = std::array<std::int64_t, 6>;

struct Status {
  Kind kind;
  std::uint64_t size;
  Identity identity;
  Stamp stamp;
  std::chrono::sys_seconds written;
};

/// Through any link.
[[nodiscard]] Answer<Status> status(const Path& path);
/// Of the link itself, if it is one.
[[nodiscard]] Answer<Status> link_status(const Path& path);

struct Entry {
  std::string name;
  Kind kind;
};

/// Sorted by the bytes of the names. Links are not followed.
[[nodiscard]] Answer<std::vector<Entry>> list(const Path& folder);

/// An empty path is the current folder.
[[nodiscard]] Path absolute(const Path& path);
/// Absolute, and with no link or `..` in it.
[[nodiscard]] Answer<Path> canonical(const Path& path);
/// The same, but its last parts need not exist.
[[nodiscard]] Answer<Path> weakly_canonical(const Path& path);
[[nodiscard]] Answer<Path> read_link(const Path& path);
[[nodiscard]] bool is_writable(const Path& folder);

/// It is no error if the folder is there already.
[[nodiscard]] std::error_code make_folder(const Path& path);
[[nodiscard]] std::error_code make_folders(const Path& path);
/// A file, a link or an empty folder.
[[nodiscard]] std::error_code remove(const Path& path);
/// Waits a few seconds for other programs to let go of the file, where they can stop it from being replaced.
/// The error is then `device_or_resource_busy`.
[[nodiscard]] std::error_code await_replaceable(const Path& path);
/// Moves a file over another in one step. On Windows, if a program holds the old one and only lets it be written, its
/// bytes are replaced instead.
[[nodiscard]] std::error_code replace(const Path& from, const Path& to);
[[nodiscard]] std::error_code copy_permissions(const Path& from, const Path& to);
/// Waits until a file's bytes, or a folder's names, would outlast a power cut.
[[nodiscard]] std::error_code flush(const Path& path);

}  // namespace kiln::os
