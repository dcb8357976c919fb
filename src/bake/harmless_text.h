#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// Any bytes, as UTF-8 that cannot steer a terminal. Tabs and line feeds stay. Other control characters, those that
/// reorder a line, and bytes that are not UTF-8 become `\xNN`, byte by byte.
[[nodiscard]] std::string harmless_text(std::string_view bytes);

}  // namespace kiln
