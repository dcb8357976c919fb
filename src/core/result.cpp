#include "spritekiln/result.h"

#include <fmt/core.h>

namespace kiln {

std::string Diagnostic::message() const {
  std::string text;
  if (!file.empty()) text += line > 0 ? fmt::format("{}:{}: ", file, line) : file + ": ";
  if (!field.empty()) text += field + ": ";
  text += cause;
  if (!mend.empty()) text += "; " + mend;
  if (!token.empty()) text += fmt::format("; or, if all is well, accept \"{}\"", token);
  return text;
}

}  // namespace kiln
