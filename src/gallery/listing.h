#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "export/listed_files.h"
#include "gallery/exhibit.h"

/// `gallery.json` gives a wiki's scripts each key's pictures, and tells the next run its own files from the user's.
namespace kiln::gallery {

inline constexpr std::string_view listing_name = "gallery.json";

[[nodiscard]] std::string write_listing(std::span<const Exhibit> exhibits, const std::string& team,
                                        std::span<const ListedFile> files);

/// Nothing for text that we did not write.
[[nodiscard]] std::optional<std::vector<ListedFile>> parse_listing(std::string_view text);

}  // namespace kiln::gallery
