#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "os/folder_hold.h"
#include "project/files.h"

/// The names of staged files, and how to tell those that a killed run left from those of a run that lives.
namespace kiln::project {

/// Shows other processes that the files with its names are in use, until it goes or its process dies.
class StagingMark {
 public:
  explicit StagingMark(const Path& folder);

  [[nodiscard]] std::string new_name() const;

 private:
  std::uint32_t id_;
  os::Answer<os::FolderHold> hold_;
};

/// Removes the files in `folder` that were staged under a `StagingMark` which has gone.
void remove_leftovers(const Path& folder);

/// A name for the holder of the folder's lock to stage under. The lock stands for the mark.
[[nodiscard]] std::string new_name_in_turn();
/// The files in `folder` with such names. To the holder of the lock, they are all a dead run's.
[[nodiscard]] std::vector<Path> leftovers_of_turns(const Path& folder);

}  // namespace kiln::project
