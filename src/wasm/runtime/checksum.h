#pragma once

#include <string_view>

#include "core/digest.h"

namespace kiln::wasm {

/// Of the pieces that JavaScript gives under `topic`, each of at most 64 KiB. It tells damage, but is no hash: it is
/// made to be quick before a browser has optimised it, when XXH3 takes four times as long.
[[nodiscard]] Digest checksum_of(std::string_view topic);

}  // namespace kiln::wasm
