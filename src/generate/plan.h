#pragma once

#include "generate/generate.h"
#include "generate/order_book.h"

namespace kiln::generate {

/// A job that an earlier run paid for and did not collect.
struct Leftover {
  PartId id;
  Terms terms;
  std::string job;
  bool is_long_shot = false;  ///< It vanished or was given up, so it is asked after once and not waited for.
};

struct Plan {
  std::vector<const Order*> orders;  ///< Those that the job selects.
  Bill bill;
  std::vector<Leftover> leftovers;
  std::vector<PartId> cut_short;  ///< Intents with nothing after them.
};

/// What a run would do, from the manifest and the ledger alone.
[[nodiscard]] Result<Plan> make_plan(const OrderBook& book, const GenerateJob& job);

/// The number of the take that answers the order as it stands, if there is one.
[[nodiscard]] std::optional<int> current_take(const OrderBook& book, const Order& order);

}  // namespace kiln::generate
