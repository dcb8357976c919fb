#include "project/threads.h"

#include <gmock/gmock.h>

#include <chrono>
#include <mutex>
#include <set>
#include <thread>

namespace kiln::project {
namespace {

TEST(ParallelFor, RunsEachIndexOnceEvenWhenNested) {
  for (const int threads : {0, 1, 2, 8}) {
    const ParallelFor parallel_for = make_parallel_for(threads);
    std::vector<int> visits(1000);
    parallel_for(0, [&](std::size_t) { ++visits[0]; });
    parallel_for(
        10, [&](std::size_t outer) { parallel_for(100, [&](std::size_t inner) { ++visits[outer * 100 + inner]; }); });
    EXPECT_THAT(visits, testing::Each(1)) << threads;
  }
}

TEST(ParallelFor, UsesAsManyThreadsAsAskedFor) {
  for (const int threads : {1, 2, 5}) {
    std::mutex mutex;
    std::set<std::thread::id> seen;
    const auto arrive = [&] {
      const std::scoped_lock lock(mutex);
      seen.insert(std::this_thread::get_id());
      return std::ssize(seen);
    };
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    make_parallel_for(threads)(64, [&](std::size_t) {
      while (arrive() < threads && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
    });
    EXPECT_EQ(seen.size(), threads);
  }
}

}  // namespace
}  // namespace kiln::project
