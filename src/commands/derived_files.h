#pragma once

#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "project/output.h"
#include "project/refusal.h"

namespace kiln::commands {

/// Writes the pictures of `clean`, `icons` and `portrait`. In a folder that holds an input, a name that the command
/// made up may be that of the user's own art, so there only a file with the command's seal is replaced.
/// Several threads may write at once.
class DerivedFiles {
 public:
  /// `folders` are those that will get made-up names. If one holds an input, every write waits for `finish`, so that a
  /// refusal comes before anything is written.
  DerivedFiles(project::Writer writer, const project::InputFiles& inputs, const std::set<Path>& folders);

  /// A PNG file with a made-up name.
  [[nodiscard]] Result<void> write(project::OutputFile file);
  /// Several such, all or none.
  [[nodiscard]] Result<void> write_all(std::vector<project::OutputFile> files);
  /// A file that the user named, which is theirs to replace.
  [[nodiscard]] Result<void> write_named(project::OutputFile file);
  [[nodiscard]] Result<void> finish();

 private:
  [[nodiscard]] Result<void> write_or_hold(std::vector<project::OutputFile> files);
  [[nodiscard]] bool would_destroy(const project::OutputFile& file) const;

  project::Writer writer_;
  const project::InputFiles& inputs_;
  bool holding_;
  std::mutex mutex_;
  std::vector<std::vector<project::OutputFile>> held_;
  std::vector<Path> in_the_way_;
};

/// Those of `inputs` that an earlier run of `command` made from another of them, in `output` or below it. A folder or
/// a shell's `*` takes them in again.
[[nodiscard]] std::set<Path> earlier_results(std::span<const Path> inputs, const Path& output,
                                             std::string_view command);

}  // namespace kiln::commands
