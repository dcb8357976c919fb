#pragma once

#include "generate/account.h"
#include "generate/order_book.h"

namespace kiln::generate {

/// What a purchase starts from. An error is about this order alone.
[[nodiscard]] Result<Materials> gather_materials(const OrderBook& book, const Purchase& purchase);

/// Sends the request, each time only once its intent is on disk, and again only if the service surely did nothing.
/// Gives the last thing that it recorded: `submitted`, or how the request ended. An error is the disk's.
[[nodiscard]] Result<Record> submit(const OrderBook& book, Account& account, const Purchase& purchase,
                                    const Materials& materials, int timeout_seconds);

}  // namespace kiln::generate
