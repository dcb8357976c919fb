#include "project/stamps.h"

#include <thread>
#include <utility>

namespace kiln::project {

Stamp stamp_of(const Path& path) { return os::status(path).map(&os::Status::stamp).value_or(Stamp()); }

void Stamps::add(const Path& path) {
  const Stamp stamp = stamp_of(path);
  const std::scoped_lock lock(mutex_);
  stamps_.try_emplace(path, stamp);
}

void Stamps::renew(const Path& path) {
  const Stamp stamp = stamp_of(path);
  const std::scoped_lock lock(mutex_);
  stamps_[path] = stamp;
}

void Stamps::await_change() {
  do {
    std::this_thread::sleep_for(pause());
  } while (!poll());
}

bool Stamps::poll() {
  const std::scoped_lock lock(mutex_);
  bool changed = false;
  for (auto& [path, stamp] : stamps_) {
    const Stamp before = std::exchange(stamp, stamp_of(path));
    changed = changed || before != stamp;
  }
  const bool settled = std::exchange(changing_, changed) && !changed;
  if (settled) stamps_.clear();
  return settled;
}

std::chrono::microseconds Stamps::pause() const {
  using namespace std::chrono_literals;
  const std::scoped_lock lock(mutex_);
  // Longer for a large project, so that watching stays a small part of one core.
  return 60ms + stamps_.size() * 20us;
}

}  // namespace kiln::project
