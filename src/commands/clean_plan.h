#pragma once

#include <set>
#include <vector>

#include "commands/clean_files.h"

namespace kiln::commands {

/// The sheets that a job names, each with where it goes, but no result yet. Refuses two with one output.
[[nodiscard]] Result<std::vector<CleanedFile>> plan_cleaning(const CleanJob& job, std::vector<Diagnostic>& warnings);

/// The folders in which `clean` makes up the names.
[[nodiscard]] std::set<Path> folders_with_derived_names(const CleanJob& job, std::span<const CleanedFile> files);

}  // namespace kiln::commands
