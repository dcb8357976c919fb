#pragma once

#include <span>
#include <string_view>

namespace kiln {

/// The one of `known` that `name` is most likely a slip for, whatever its case and separators. Empty when none is near.
[[nodiscard]] std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known);

}  // namespace kiln
