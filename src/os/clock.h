#pragma once

namespace kiln::os {

/// The processor time that this thread has used.
[[nodiscard]] double thread_seconds();

}  // namespace kiln::os
