#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "os/disk.h"

namespace kiln::os {

/// A claim on a folder that other processes can see. It lasts until this object goes or its process dies.
class FolderHold {
 public:
  /// Waits until nobody else has the folder's lock.
  [[nodiscard]] static Answer<FolderHold> lock(const Path& folder);
  /// Fails with `operation_would_block` if somebody has.
  [[nodiscard]] static Answer<FolderHold> try_lock(const Path& folder);

  /// A mark neither waits for the lock nor holds it up. Fails where the system has no such thing.
  [[nodiscard]] static Answer<FolderHold> mark(const Path& folder, std::uint32_t id);
  /// Nothing where the system cannot tell.
  [[nodiscard]] static std::optional<bool> is_marked(const Path& folder, std::uint32_t id);

  FolderHold(FolderHold&& other) noexcept : handle_(std::exchange(other.handle_, released)) {}
  ~FolderHold();

 private:
  static constexpr std::intptr_t released = -1;

  explicit FolderHold(std::intptr_t handle) : handle_(handle) {}
  [[nodiscard]] static Answer<FolderHold> take(const Path& folder, bool wait);

  std::intptr_t handle_;
};

inline Answer<FolderHold> FolderHold::lock(const Path& folder) { return take(folder, true); }
inline Answer<FolderHold> FolderHold::try_lock(const Path& folder) { return take(folder, false); }

}  // namespace kiln::os
