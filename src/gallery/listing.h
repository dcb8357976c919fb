#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "export/listed_files.h"
#include "gallery/collection.h"

/// `gallery.json` gives a wiki's scripts each key's pictures, and tells the next run its own files from the user's.
namespace kiln::gallery {

inline constexpr std::string_view listing_name = "gallery.json";
inline constexpr std::string_view command_name = "gallery";

[[nodiscard]] std::string write_listing(const Collection& collection, const std::string& team,
                                        std::span<const ListedFile> files);

/// Nothing for text that we did not write.
[[nodiscard]] std::vector<ListedFile> files_in_listing(std::string_view text);

/// Whether `command` wrote this text, and nobody has changed it.
[[nodiscard]] bool is_own_listing(std::string_view text, std::string_view command);

}  // namespace kiln::gallery
