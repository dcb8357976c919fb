#pragma once

#include "project/files.h"

namespace kiln::project {

/// Waits until no other process holds the folder, and holds it for as long as it lives, or until the process dies.
/// Where a folder cannot be locked, nothing is held.
class FolderLock {
 public:
  /// Makes the folder if need be.
  explicit FolderLock(const fs::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace kiln::project
