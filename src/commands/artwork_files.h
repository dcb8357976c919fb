#pragma once

#include "bake/artwork.h"
#include "core/video_name.h"
#include "project/output.h"

namespace kiln::commands {

/// Reads an image, an animated file or a folder of numbered frames, and adds each file that it reads to `inputs`.
/// An error names its file.
[[nodiscard]] Result<Artwork> load_artwork(const Path& path, project::InputFiles& inputs);

/// The poses of a video, or of a span of it.
[[nodiscard]] Result<Artwork> load_video(const Path& path, std::optional<VideoSpan> span);

}  // namespace kiln::commands
