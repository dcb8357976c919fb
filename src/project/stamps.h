#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "project/files.h"

namespace kiln::project {

using os::Stamp;

/// Through any link. All zero when there is no such file.
[[nodiscard]] Stamp stamp_of(const Path& path);

/// The paths that a job looked at, present or not, as each was just before. They are polled by name, so an editor may
/// replace a file instead of writing to it, and the folder may be a network's or a container's.
class Stamps {
 public:
  /// From any thread.
  void add(const Path& path);
  /// Takes `path` as it is now, after the job itself has written it.
  void renew(const Path& path);
  /// Returns once something has changed and then held still for a moment, and forgets every path.
  void await_change();
  /// One step of that, for a thread that has other work. Gives true where `await_change` would return.
  [[nodiscard]] bool poll();
  /// To leave between polls.
  [[nodiscard]] std::chrono::microseconds pause() const;

 private:
  mutable std::mutex mutex_;
  std::map<Path, Stamp> stamps_;
  bool changing_ = false;  ///< At the last poll.
};

}  // namespace kiln::project
