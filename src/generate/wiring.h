#pragma once

#include "generate/order_book.h"
#include "generate/review.h"
#include "project/manifest_edit.h"

/// Where in the manifest each kind of order goes.
namespace kiln::generate {

/// What the manifest has in the order's place now.
[[nodiscard]] std::vector<View> wired_views(const ManifestData& manifest, const OrderEntry& order);

/// Points `edit` at the candidate. Art that the manifest cannot take as it came gets a fitted copy beside it.
[[nodiscard]] Result<void> wire(const OrderBook& book, const Order& order, const Candidate& candidate,
                                project::ManifestEdit& edit);

}  // namespace kiln::generate
