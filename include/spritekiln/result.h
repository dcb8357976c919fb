#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "spritekiln/geometry.h"

namespace kiln {

/// Something wrong with the user's input. It serves as an error and as a warning.
struct Diagnostic {
  std::string file;         ///< Empty when the callee saw only bytes; the caller fills it in.
  int line = 0;             ///< From 1, or 0 when there is none.
  std::string field;        ///< A manifest field such as `sprites[2].fw`, or the name of an option.
  std::string cause;        ///< What was found, in lower case with no full stop.
  std::string mend;         ///< What to do about it, likewise.
  std::vector<Rect> boxes;  ///< The places on a sheet that it is about, in the sheet's own pixels.
  std::string rule;         ///< For a doubt about a cleaned sheet, the name that `check` gives it.
  std::string token;        ///< For such a doubt, what `accept` takes to quiet it. It changes with the sheet.

  /// `file:line: field: cause; mend`, without the parts that are empty, and then the token.
  [[nodiscard]] std::string message() const;
  bool operator==(const Diagnostic&) const = default;
};

/// A value, or the reason why the input gave none. A caller's own mistake is an assertion instead.
template <class T>
using Result = tl::expected<T, Diagnostic>;

}  // namespace kiln
