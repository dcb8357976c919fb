#pragma once

#include <vector>

#include "cli/command.h"
#include "commands/atlas_files.h"
#include "spritekiln/pack.h"

/// What the commands that write an atlas share.
namespace kiln::cli {

/// `own`, with the options for the output folder, the packing and the exports.
[[nodiscard]] std::vector<Option> with_atlas_options(std::vector<Option> own, Path& output, PackOptions& pack,
                                                     std::vector<std::string>& formats);

/// Refuses packing flags that do not go together.
[[nodiscard]] Result<void> check_atlas_options(const PackOptions& pack);

[[nodiscard]] Outcome atlas_outcome(const Result<commands::AtlasSummary>& written, std::vector<Diagnostic> warnings);

}  // namespace kiln::cli
