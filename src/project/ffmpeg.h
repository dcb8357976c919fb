#pragma once

#include "project/files.h"
#include "video/video.h"

namespace kiln::project {

/// An MP4, WebM or MOV file, played by the user's own ffmpeg. Errors name no file.
[[nodiscard]] Result<video::Film> open_film(const Path& file);

}  // namespace kiln::project
