#pragma once

#include <array>
#include <string_view>

/// The words of `atlas.json` that its writer and its reader share.
namespace kiln::atlas_format {

inline constexpr std::string_view name = "spritekiln-atlas";
inline constexpr int version = 1;
/// Begins the bulk of the file. The lists of files come before it.
inline constexpr std::string_view sprites_line = "\n  \"sprites\": {";

/// In the order of `Play`.
inline constexpr std::array<std::string_view, 3> play_names = {"loop", "once", "pingpong"};
/// In the order of `Source`.
inline constexpr std::array<std::string_view, 2> source_names = {"program", "sheet"};

}  // namespace kiln::atlas_format
