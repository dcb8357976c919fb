#pragma once

#include <string>
#include <vector>

#include "project/files.h"

namespace kiln::project {

[[nodiscard]] Diagnostic unread_image_warning(const Path& path);
[[nodiscard]] Diagnostic linked_folder_warning(const Path& path);

/// The images in `folder` and below it, as `list_files` gives them, but for those under `output`. Warns of art that
/// is left out. Refuses a folder with no image, and one that is itself the output.
[[nodiscard]] Result<std::vector<std::string>> list_images(const Path& folder, const Path& output,
                                                           std::vector<Diagnostic>& warnings);

}  // namespace kiln::project
