#pragma once

#include <span>
#include <string_view>

namespace kiln {

/// A file that `kiln_embed` (cmake/Embed.cmake) compiled in. It defines a function that the user of the files
/// declares: `std::span<const EmbeddedFile> name();`.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

}  // namespace kiln
