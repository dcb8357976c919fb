#pragma once

#include "bake/artwork.h"
#include "project/output.h"

namespace kiln::commands {

/// Reads an image, an animated file or a folder of numbered frames, and adds each file that it reads to `inputs`.
/// An error names its file.
[[nodiscard]] Result<Artwork> load_artwork(const Path& path, project::InputFiles& inputs);

}  // namespace kiln::commands
