#pragma once

#include "generate/account.h"
#include "generate/plan.h"

namespace kiln::generate {

/// Waits for one of PixelLab's jobs, and stores what it gives. The record says how it ended, or is `submitted` if the
/// run was interrupted. An error is the disk's.
[[nodiscard]] Result<Record> collect(const project::Folder& folder, Account& account, const Leftover& job,
                                     int timeout_seconds);

}  // namespace kiln::generate
