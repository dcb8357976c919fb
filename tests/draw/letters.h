#pragma once

#include <map>
#include <string>
#include <vector>

#include "spritekiln/canvas.h"

namespace kiln::test {

using Rows = std::vector<std::string>;

/// `.` is clear, `#` team, `+` and `-` its neighbours, `o` night, `s` shadow, `r` red, and `?` any other.
inline Rows letters(const Grid<std::uint8_t>& indices) {
  const std::map<Ink, char> legend = {{Ink::clear, '.'},     {Ink::team, '#'},  {Ink::team_light, '+'},
                                      {Ink::team_dark, '-'}, {Ink::night, 'o'}, {Ink::shadow, 's'},
                                      {Ink::red, 'r'}};
  Rows rows(indices.height());
  for (int y = 0; y < indices.height(); ++y) {
    for (int x = 0; x < indices.width(); ++x) {
      const auto found = legend.find(static_cast<Ink>(indices.at(x, y)));
      rows[y] += found == legend.end() ? '?' : found->second;
    }
  }
  return rows;
}

inline Rows letters(const Canvas& canvas) { return letters(canvas.indices()); }

}  // namespace kiln::test
