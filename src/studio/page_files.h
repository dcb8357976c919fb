#pragma once

#include <optional>

#include "studio/exchange.h"

namespace kiln::studio {

/// One of the page's own files, which are compiled in, by the path of its URL.
[[nodiscard]] std::optional<Reply> page_file(std::string_view path);

}  // namespace kiln::studio
