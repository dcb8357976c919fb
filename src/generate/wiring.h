#pragma once

#include "generate/order_book.h"
#include "generate/review.h"
#include "project/manifest_edit.h"

/// Where in the manifest each kind of order goes.
namespace kiln::generate {

/// What the manifest has in the order's place now.
[[nodiscard]] std::vector<View> wired_views(const ManifestData& manifest, const OrderEntry& order);

/// Copies of art that the manifest cannot take as it came.
using FittedFiles = std::vector<project::OutputFile>;

/// Points `edit` at the candidate, and gives the files that must be written for that.
[[nodiscard]] Result<FittedFiles> wire(const OrderBook& book, const Order& order, const Candidate& candidate,
                                       project::ManifestEdit& edit);

}  // namespace kiln::generate
