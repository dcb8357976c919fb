#pragma once

#include "generate/replies.h"
#include "project/folder.h"

namespace kiln::generate {

/// How many pictures a finished request must have given.
[[nodiscard]] std::size_t pictures_due(const Terms& terms, const Reply& reply);

/// Writes a finished request's pictures into its take's folder, and gives the record for the ledger: `delivered`, or
/// `lost` if they are too few or damaged. Even those are kept.
[[nodiscard]] Result<Record> store_delivery(const project::Folder& folder, const PartId& id, const Terms& terms,
                                            Reply reply);

}  // namespace kiln::generate
