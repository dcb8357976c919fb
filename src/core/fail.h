#pragma once

#include <string>
#include <utility>

#include "spritekiln/result.h"

namespace kiln {

[[nodiscard]] inline tl::unexpected<Diagnostic> fail(Diagnostic error) { return tl::unexpected(std::move(error)); }

[[nodiscard]] inline tl::unexpected<Diagnostic> fail(std::string cause, std::string mend) {
  return fail({.cause = std::move(cause), .mend = std::move(mend)});
}

/// Passes on an error from a callee that did not know the file's name.
[[nodiscard]] inline tl::unexpected<Diagnostic> fail_in(std::string file, Diagnostic error) {
  if (error.file.empty()) error.file = std::move(file);
  return fail(std::move(error));
}

}  // namespace kiln
