#pragma once

#include <span>

#include "generate/ledger.h"
#include "os/folder_hold.h"
#include "project/folder.h"

/// Writes that are on the disk itself when they return, since money is spent on the strength of them. Paths start from
/// the project's folder, and no link takes them out of it.
namespace kiln::generate {

/// Any thread or process may call it.
[[nodiscard]] Result<void> append_to_ledger(const project::Folder& folder, const Record& record);

/// As `project::write_files`.
[[nodiscard]] Result<void> write_durably(const project::Folder& folder, std::vector<project::OutputFile> files);

/// The sole right to buy for the project, held until it goes or the process dies. It does not wait.
[[nodiscard]] Result<os::FolderHold> claim_buying(const project::Folder& folder);

[[nodiscard]] inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace kiln::generate
