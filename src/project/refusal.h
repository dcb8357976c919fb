#pragma once

#include <span>
#include <string_view>

#include "project/files.h"

namespace kiln::project {

/// A command that is about to write files.
struct Writer {
  std::string_view command;
  bool force = false;  ///< It may replace files that it did not write.
};

/// The error for `files`, which stand where `command` would write and are not its own. It names them all, up to a
/// screenful, since `--force` would replace them all.
[[nodiscard]] tl::unexpected<Diagnostic> refuse_to_replace(std::span<const Path> files, std::string_view command);

}  // namespace kiln::project
