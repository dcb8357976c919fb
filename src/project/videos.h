#pragma once

#include "core/video_name.h"
#include "project/folder.h"

/// Videos to reels, which are all that the rest of Spritekiln knows of them.
namespace kiln::project {

/// Whether one of a folder's `paths` is a video that no image has the name of. One that has is the image's preview, or
/// was made from it.
[[nodiscard]] bool is_lone_video(const std::string& path, std::span<const std::string> paths);

/// The file of a video's reel. The video is never held in memory, and so the reel does not say which it was.
[[nodiscard]] Result<Bytes> reel_of_file(const Path& video, std::optional<VideoSpan> span);

/// Likewise for a video in memory, whose hash the reel then has. The last few are remembered.
[[nodiscard]] Result<Bytes> reel_of_bytes(BytesView video, std::optional<VideoSpan> span);

/// The frames file of a project's video. If it is missing or was made from another video, it
/// is made now, and saved beside it for the builds that have no ffmpeg.
[[nodiscard]] Result<Bytes> kept_reel(const Folder& folder, const VideoName& name);

}  // namespace kiln::project
