#pragma once

#include <string_view>

namespace kiln {

/// Whether UTF-8 `text` fits `pattern`, in which `*` stands for any letters and `?` for one.
[[nodiscard]] bool fits_wildcards(std::string_view pattern, std::string_view text);

}  // namespace kiln
