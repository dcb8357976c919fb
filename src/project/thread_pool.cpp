#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <memory>

#include "project/threads.h"

namespace kiln::project {
namespace {

struct Pool {
  explicit Pool(int threads) : allowance(tbb::global_control::max_allowed_parallelism, threads), arena(threads) {}

  tbb::global_control allowance;  // Without it, TBB starts no more threads than there are cores.
  tbb::task_arena arena;
};

}  // namespace

ParallelFor make_parallel_for(int threads) {
  if (threads == 1) return serial_for;
  const auto pool = std::make_shared<Pool>(threads > 0 ? threads : tbb::info::default_concurrency());
  return [pool](std::size_t count, const std::function<void(std::size_t)>& task) {
    if (count <= 1) return serial_for(count, task);
    pool->arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, task); });
  };
}

}  // namespace kiln::project
