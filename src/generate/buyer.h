#pragma once

#include "generate/run.h"

namespace kiln::generate {

/// Carries out a plan, and then as many rounds of tries as it takes.
class Buyer {
 public:
  Buyer(const GenerateJob& job, const ParallelFor& parallel_for) : job_(job), parallel_for_(parallel_for) {}

  /// Opens the plan's accounts, and asks the user, once. What is paid for already is collected whatever they say.
  [[nodiscard]] Result<void> prepare(Plan& plan);
  /// Adds the later tries to `bill`.
  [[nodiscard]] RunResult run(const OrderBook& book, const Plan& plan, Bill& bill);

 private:
  /// False when nothing came of it.
  Result<bool> try_again(Bill& bill);
  void add(RunResult round);

  const GenerateJob& job_;
  const ParallelFor& parallel_for_;
  Accounts accounts_;
  std::optional<bool> agreed_;
  RunResult result_;
};

}  // namespace kiln::generate
