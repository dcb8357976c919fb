#include "project/stamps.h"

#include <chrono>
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

void Stamps::await_change(const std::function<bool()>& enough) {
  while (!enough() && !changes_after_a_pause()) {
  }
  while (!enough() && changes_after_a_pause()) {
  }
  const std::scoped_lock lock(mutex_);
  stamps_.clear();
}

bool Stamps::changes_after_a_pause() {
  using namespace std::chrono_literals;
  std::unique_lock lock(mutex_);
  // Longer for a large project, so that watching stays a small part of one core.
  const auto pause = 60ms + stamps_.size() * 20us;
  lock.unlock();
  std::this_thread::sleep_for(pause);
  lock.lock();
  bool changed = false;
  for (auto& [path, stamp] : stamps_) {
    const Stamp before = std::exchange(stamp, stamp_of(path));
    changed = changed || before != stamp;
  }
  return changed;
}

}  // namespace kiln::project
