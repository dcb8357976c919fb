#include "project/threads.h"

#include <atomic>

namespace kiln::project {
ParallelFor in_lanes(std::size_t lanes, const ParallelFor& parallel_for) {
  return [lanes, &parallel_for](std::size_t count, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    parallel_for(lanes, [&](std::size_t /*lane*/) {
      for (std::size_t index = next++; index < count; index = next++) task(index);
    });
  };
}

}  // namespace kiln::project
