#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

namespace kiln::bench {

/// The CPU time that `work` takes, which other programs on the machine disturb far less than the time on the clock.
template <class Work>
double cpu_seconds(Work&& work) {
  const std::clock_t start = std::clock();
  work();
  benchmark::ClobberMemory();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Times `work` and `baseline` turn about, so that both meet the same machine. The benchmark's time is the CPU time of
/// `work`, and the counter `ratio_name` is its median over the baseline's. Register it with `UseManualTime`.
template <class Work, class Baseline>
void compare(benchmark::State& state, const char* ratio_name, Work&& work, Baseline&& baseline) {
  std::vector<double> work_times;
  std::vector<double> baseline_times;
  while (state.KeepRunning()) {
    work_times.push_back(cpu_seconds(work));
    baseline_times.push_back(cpu_seconds(baseline));
    state.SetIterationTime(work_times.back());
  }
  state.counters["baseline_ms"] = 1000 * median(baseline_times);
  state.counters[ratio_name] = median(work_times) / median(baseline_times);
}

}  // namespace kiln::bench
