#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "project/files.h"

namespace kiln::project {

/// A file's device and inode.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

/// Through any link. Nothing when there is no such file.
[[nodiscard]] std::optional<FileIdentity> identity_of(const fs::path& path);

/// The files that a job reads, known by identity, so that no other spelling or link hides one.
/// Several threads may use it at once.
class InputFiles {
 public:
  void add(const fs::path& path);
  [[nodiscard]] bool contains(const fs::path& path) const;
  /// Whether `folder` is an input, or has one directly in it.
  [[nodiscard]] bool has_one_in(const fs::path& folder) const;

 private:
  mutable std::mutex mutex_;
  std::set<FileIdentity> identities_;
  std::set<FileIdentity> folders_;
};

/// Keeps two inputs from one output. Names that differ only in case are one file on Windows and macOS.
class NameClaims {
 public:
  [[nodiscard]] Result<void> claim(const fs::path& output, const fs::path& input, std::string mend);

 private:
  std::map<std::string, fs::path> inputs_;
};

struct OutputFile {
  fs::path path;
  Bytes bytes;
};

/// Refuses a path that is an input, or that something other than a file has.
[[nodiscard]] Result<void> check_place(const fs::path& path, const InputFiles& inputs);

/// Stages every file beside its place, making folders as needed, and only then renames them in order. The first
/// write to a folder clears away what killed runs had staged there.
/// If one cannot be staged, or would replace an input, none is written.
[[nodiscard]] Result<void> write_files(std::span<const OutputFile> files, const InputFiles& inputs);

/// The same, for the holder of a `FolderLock`. The last file may list the others. It is staged first, and stays staged
/// if the renames stop half way, so that the next run knows them. `when_staged` runs before the first rename.
[[nodiscard]] Result<void> write_files_in_turn(std::span<const OutputFile> files, const InputFiles& inputs,
                                               const std::function<void()>& when_staged);

[[nodiscard]] inline Result<void> write_file(const OutputFile& file, const InputFiles& inputs) {
  return write_files({&file, 1}, inputs);
}

/// Replaces a file that holds the user's own work, such as a manifest. It keeps its permissions, a link to it stays a
/// link, and it is on the disk before this returns. `may_replace` runs at the last moment, and can refuse.
[[nodiscard]] Result<void> write_owned_file(const OutputFile& file,
                                            const std::function<Result<void>()>& may_replace = {});

}  // namespace kiln::project
