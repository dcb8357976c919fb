#pragma once

#include "generate/account.h"
#include "generate/plan.h"

namespace kiln::generate {

/// By `Service`. Null for one that the plan does not use.
using Accounts = std::array<std::unique_ptr<Account>, service_names.size()>;

struct RunResult {
  double spent = 0;
  std::set<std::pair<std::string, int>> delivered;  ///< The key and number of each take that got a part.
  std::set<PartId> explained;                       ///< The refusals that one of `errors` is about.
  std::vector<Diagnostic> errors;                   ///< Those that the ledger does not show.
};

/// Collects the plan's leftovers and makes its purchases, as many at once as each account allows.
[[nodiscard]] RunResult run_plan(const OrderBook& book, const Plan& plan, const GenerateJob& job,
                                 const Accounts& accounts);

}  // namespace kiln::generate
