#pragma once

#include <map>
#include <string>

#include "map/layout.h"
#include "spritekiln/result.h"

namespace kiln::mapping {

struct Meaning {
  std::uint8_t terrain = grass;
  std::string object;  ///< Empty for none.
};

/// Each symbol is one character, in UTF-8.
using Legend = std::map<std::string, Meaning, std::less<>>;

[[nodiscard]] Legend usual_legend();

/// The first character of UTF-8 `text`, with the mark after it that asks for an emoji's colours.
[[nodiscard]] std::string_view first_symbol(std::string_view text);

/// Reads a row from each line. An error has the line of `text`, from 1, and its cause names the column.
[[nodiscard]] Result<Layout> parse_grid(std::string_view text, const Legend& legend);

}  // namespace kiln::mapping
