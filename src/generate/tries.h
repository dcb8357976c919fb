#pragma once

#include "generate/judging.h"

/// Buying again what came out faulty.
namespace kiln::generate {

/// One part of a take that will not do.
struct Fault {
  std::string facing;
  check::Rule rule = check::Rule::missing_frame;
  std::string cause;
  int attempt = 1;  ///< The try that gave it.
};

/// The faults of the order's current take. None while any of it is on its way or unaccounted for, or once the user has
/// given a verdict.
[[nodiscard]] std::vector<Fault> faults_of(const OrderBook& book, const Order& order, Notes notes);

/// What a prompt says so that the fault does not come again.
[[nodiscard]] std::string remedy_for(const Fault& fault, const OrderEntry& order);

/// What the order's current take and the tries before it cost, unless the user has given a verdict.
[[nodiscard]] double spent_on_tries(const OrderBook& book, const Order& order);

}  // namespace kiln::generate
