#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "project/files.h"

/// The names of staged files, and how to tell those that a killed run left from those of a run that lives.
namespace kiln::project {

/// Shows other processes that the files with its names are in use, until it goes or its process dies.
/// It locks one byte of the folder, which neither waits for a `FolderLock` nor holds one up.
class StagingMark {
 public:
  explicit StagingMark(const fs::path& folder);
  StagingMark(const StagingMark&) = delete;
  StagingMark& operator=(const StagingMark&) = delete;
  ~StagingMark();

  [[nodiscard]] std::string new_name() const;

 private:
  int descriptor_;
  std::uint32_t id_;
  bool held_;
};

/// Removes the files in `folder` that were staged under a `StagingMark` which has gone.
void remove_leftovers(const fs::path& folder);

/// A name for the holder of a `FolderLock` to stage under. The lock stands for the mark.
[[nodiscard]] std::string new_name_in_turn();
/// The files in `folder` with such names. To the holder of the lock, they are all a dead run's.
[[nodiscard]] std::vector<fs::path> leftovers_of_turns(const fs::path& folder);

}  // namespace kiln::project
