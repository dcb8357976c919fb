#pragma once

#include <memory>
#include <string>
#include <vector>

#include "project/files.h"
#include "project/near_names.h"
#include "project/output.h"
#include "project/stamps.h"

namespace kiln::project {

/// Reads inside one folder and nowhere else, wherever its links lead: a mod is a stranger's work.
/// Paths are relative to it, in arguments and in errors. Several threads may read at once.
class Folder {
 public:
  /// Adds each file that it reads to `inputs`, and each path that it looks at to `watched`.
  [[nodiscard]] static Result<Folder> open(const Path& path, InputFiles& inputs, Stamps* watched = nullptr);

  /// With no link in it.
  [[nodiscard]] const Path& root() const { return root_; }
  /// Whether anything has this name, even a broken link.
  [[nodiscard]] bool has(const std::string& path) const;
  /// Fails only when `path` is missing, and is there in a spelling that Windows or macOS would take for it.
  [[nodiscard]] Result<void> check_spelling(const std::string& path) const;
  /// Fails only when a link takes `path` out of the folder. A missing file passes.
  [[nodiscard]] Result<void> check_inside(const std::string& path) const;
  [[nodiscard]] Result<Bytes> read(const std::string& path, FileLimit limit) const;
  /// The files directly in `subfolder`, as `list_files` gives them, each with `subfolder/` before it.
  [[nodiscard]] Result<std::vector<std::string>> list(const std::string& subfolder) const;
  /// Keeps a file that the job itself wrote from waking a watcher.
  void note_own_write(const std::string& path) const;
  /// Makes a diagnostic's file relative to where the user is.
  [[nodiscard]] Diagnostic locate(Diagnostic diagnostic) const;

 private:
  Folder(Path given, Path root, InputFiles& inputs, Stamps* watched);
  void watch(const std::string& path) const;
  [[nodiscard]] Result<Path> resolve(const std::string& path) const;

  Path given_;
  Path root_;
  InputFiles* inputs_;
  Stamps* watched_;
  std::shared_ptr<NearNames> near_names_ = std::make_shared<NearNames>();
};

}  // namespace kiln::project
