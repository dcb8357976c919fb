#pragma once

#include <string>
#include <vector>

#include "spritekiln/program.h"

/// An army of 32×32 tanks with 24 headings. No two are alike, and none is symmetrical, so no cell is shared.
namespace kiln::bench {

inline constexpr int unit_count = 50;

[[nodiscard]] Program unit_program(int unit);
/// The same drawing in Lua.
[[nodiscard]] std::string unit_script(int unit);
[[nodiscard]] std::vector<Team> four_teams();

}  // namespace kiln::bench
