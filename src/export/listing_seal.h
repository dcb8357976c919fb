#pragma once

#include <string>
#include <string_view>

/// `atlas.json` and `gallery.json` have hashes for the files that they list. Their `written` line does as much for
/// themselves, and names the command.
namespace kiln {

/// `text` has its `format` on its second line.
[[nodiscard]] std::string sealed_listing(std::string text, std::string_view command);

[[nodiscard]] bool is_sealed_listing(std::string_view text, std::string_view command);

/// Whether `text` has `format` and is laid out as release 0.1 wrote it, which is all that can be known of it.
[[nodiscard]] bool is_listing_without_seal(std::string_view text, std::string_view format);

}  // namespace kiln
