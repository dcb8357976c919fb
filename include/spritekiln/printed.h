#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace kiln {

/// One call of `print` in a Lua program, or a note of calls that were left out.
struct Printed {
  std::string key;   ///< Of the sprite that was being drawn. Empty in the note about a whole bake.
  std::string file;  ///< The program, or the part, that made the call.
  int line = 0;      ///< From 1, or 0 in a note.
  /// The values, with tabs between them. It is UTF-8 with no control character but tabs and line feeds: any other,
  /// and any byte that is not UTF-8, is written as `\xNN`.
  std::string text;
  std::size_t left_out = 0;  ///< In a note, how many calls it stands for.

  bool operator==(const Printed&) const = default;
};

using PrintListener = std::function<void(const Printed& printed)>;

}  // namespace kiln
