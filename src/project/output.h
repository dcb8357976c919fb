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

using FileIdentity = os::Identity;

/// Through any link. Nothing when there is no such file.
[[nodiscard]] std::optional<FileIdentity> identity_of(const Path& path);

/// The files that a job reads, known by identity, so that no other spelling or link hides one.
/// Several threads may use it at once.
class InputFiles {
 public:
  void add(const Path& path);
  [[nodiscard]] bool contains(const Path& path) const;
  /// Whether `folder` is an input, or has one directly in it.
  [[nodiscard]] bool has_one_in(const Path& folder) const;

 private:
  mutable std::mutex mutex_;
  std::set<FileIdentity> identities_;
  std::set<FileIdentity> folders_;
};

/// Keeps two inputs from one output. Names that differ only in case are one file on Windows and macOS.
class NameClaims {
 public:
  [[nodiscard]] Result<void> claim(const Path& output, const Path& input, std::string mend);

 private:
  std::map<std::wstring, Path> inputs_;
};

struct OutputFile {
  Path path;
  Bytes bytes;
};

/// Refuses a path that is an input, or that something other than a file has.
[[nodiscard]] Result<void> check_place(const Path& path, const InputFiles& inputs);

/// Stages every file beside its place, making folders as needed, and only then renames them in order. The first
/// write to a folder clears away what killed runs had staged there.
/// If one cannot be staged, or would replace an input, none is written.
[[nodiscard]] Result<void> write_files(std::span<const OutputFile> files, const InputFiles& inputs);

/// The same, for the holder of the folder's lock. The last file may list the others. It is staged first, and stays
/// staged if the renames stop half way, so that the next run knows them. `when_staged` runs before the first rename.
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
