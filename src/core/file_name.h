#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// A file's name that is safe on Linux, macOS and Windows, and depends on nothing but `id`, which is UTF-8 and not
/// empty. `extension` has its dot.
[[nodiscard]] std::string file_name_for(std::string_view id, std::string_view extension);

}  // namespace kiln
