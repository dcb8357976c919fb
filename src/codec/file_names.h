#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// What a file's name tells. A `path` has `/` between its parts.
namespace kiln::codec {

enum class NameKind : std::uint8_t {
  image,         ///< Named as one of the formats that we read. Which it really is, its content tells.
  unread_image,  ///< Named as art of another format.
  other,
};

[[nodiscard]] NameKind kind_of_name(std::string_view path);

/// Whether it is hidden, or something that a file manager leaves behind.
[[nodiscard]] bool is_clutter(std::string_view path);

/// Numbers count by their value, so `frame2` comes before `frame10`. Letter case only breaks ties.
[[nodiscard]] bool naturally_before(const std::string& a, const std::string& b);

}  // namespace kiln::codec
