#pragma once

#include <span>
#include <string>

#include "spritekiln/export.h"

namespace kiln {

/// How the text of a grid's JSON begins.
inline constexpr std::string_view grid_json_start = "{\n  \"format\": \"spritekiln-grid\"";

/// One for each of the `rows`, which have so many frames each. `durations` has one for each frame.
[[nodiscard]] std::vector<Animation> row_animations(std::span<const int> rows, std::span<const int> durations);

struct LoneGrid {
  Image picture;
  std::string json;
};

/// Frames of one size as `--format grid` lays those animations out. `image` is the name that the picture will have.
[[nodiscard]] Result<LoneGrid> grid_of_rows(std::span<const Image> frames, std::span<const int> rows,
                                            std::span<const int> durations, const std::string& image);

}  // namespace kiln
