#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "project/files.h"

namespace kiln::project {

/// Explains a path that is missing here, but that Windows or macOS would have found. Several threads may ask at once.
class NearNames {
 public:
  /// Nothing unless a part of `path` differs from a name under `root` only in letter case or in how accents are stored.
  [[nodiscard]] std::optional<Diagnostic> explain(const Path& root, const std::string& path);

 private:
  std::mutex mutex_;
  /// For each folder, from a name's likeness to the name. A folder is listed once, however many files it lacks.
  std::map<Path, std::multimap<std::string, std::string>> folders_;
};

}  // namespace kiln::project
