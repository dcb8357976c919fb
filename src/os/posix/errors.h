#pragma once

#include <cerrno>
#include <system_error>
#include <tl/expected.hpp>

namespace kiln::os {

[[nodiscard]] inline std::error_code last_error() { return {errno, std::generic_category()}; }
/// For a call that gives a negative number when it fails.
[[nodiscard]] inline std::error_code error_of(int result) { return result < 0 ? last_error() : std::error_code(); }

}  // namespace kiln::os
