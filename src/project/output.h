#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <utility>

#include "project/files.h"

namespace kiln::project {

/// The files that a job reads, known by identity, so that no other spelling or link hides one.
/// Several threads may use it at once.
class InputFiles {
 public:
  void add(const fs::path& path);
  [[nodiscard]] bool contains(const fs::path& path) const;

 private:
  mutable std::mutex mutex_;
  std::set<std::pair<std::uint64_t, std::uint64_t>> identities_;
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

/// Stages every file beside its place, making folders as needed, and only then renames them in order.
/// If one cannot be staged, or would replace an input, none is written.
[[nodiscard]] Result<void> write_files(std::span<const OutputFile> files, const InputFiles& inputs);

/// The same, for the holder of `folder`'s lock, who may also clear away what a holder that was killed had staged.
/// `when_staged` runs before the first rename.
[[nodiscard]] Result<void> write_files_in_turn(const fs::path& folder, std::span<const OutputFile> files,
                                               const InputFiles& inputs, const std::function<void()>& when_staged);

[[nodiscard]] inline Result<void> write_file(const OutputFile& file, const InputFiles& inputs) {
  return write_files({&file, 1}, inputs);
}

/// Replaces a file that holds the user's own work, such as a manifest. It keeps its permissions, a link to it stays a
/// link, and it is on the disk before this returns. `may_replace` runs at the last moment, and can refuse.
[[nodiscard]] Result<void> write_owned_file(const OutputFile& file,
                                            const std::function<Result<void>()>& may_replace = {});

}  // namespace kiln::project
