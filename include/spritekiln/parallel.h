#pragma once

#include <cstddef>
#include <functional>

namespace kiln {

/// Calls `task` once for each index below `count`, in any order and on any threads, and returns when all are done.
/// Results never depend on which is used.
using ParallelFor = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

inline void serial_for(std::size_t count, const std::function<void(std::size_t)>& task) {
  for (std::size_t index = 0; index < count; ++index) task(index);
}

}  // namespace kiln
