#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The names that programs give to the frames of an animation. A `path` has `/` between its parts.
namespace kiln::codec {

/// `Walk (3)@2x.png` is number 3 of the series `walk`, at the density `@2x`.
struct FrameName {
  std::string series;          ///< In lower case, with no separator at its end.
  std::optional<int> number;   ///< The one that ends the name. Finder's `walk copy` is 1.
  std::string density;         ///< Empty for `@1x` too.
  bool is_first_copy = false;  ///< What a browser or a file manager calls the second file of one name.
};

[[nodiscard]] FrameName frame_name(std::string_view path);

/// Those of `paths` that are frames, in the order in which they play. In each folder, they are the numbered ones of
/// one density, and the original that numbered copies were named after.
[[nodiscard]] std::vector<std::string> frames_in_order(std::vector<std::string> paths);

}  // namespace kiln::codec
