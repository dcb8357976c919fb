#pragma once

#include "generate/wiring.h"

namespace kiln::generate {

/// Bakes one sprite of the project as it would be with this `manifest` and these files.
[[nodiscard]] Result<Atlas> bake_draft(const OrderBook& book, const std::string& manifest, const FittedFiles& files,
                                       const std::string& key, const Store& store);

}  // namespace kiln::generate
