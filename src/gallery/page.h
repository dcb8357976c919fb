#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gallery/collection.h"

namespace kiln::gallery {

inline constexpr std::string_view page_name = "index.html";

struct PageOptions {
  std::string title;
  const Team* team = nullptr;  ///< Null when the project has none.
  int scale = 1;               ///< Of the pictures.
};

/// The page, which shows everything even with no script, and its style sheet and script.
[[nodiscard]] std::vector<ExportFile> page_files(const Collection& collection, const PageOptions& options);

}  // namespace kiln::gallery
