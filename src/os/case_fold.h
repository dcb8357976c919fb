#pragma once

#include <string>
#include <string_view>

namespace kiln::os {

/// UTF-8 `text` in a form that is the same whatever its letter case, in any script.
[[nodiscard]] std::wstring case_fold(std::string_view text);

}  // namespace kiln::os
