#pragma once

#include "bake/artwork.h"
#include "bake/recording.h"
#include "core/video_name.h"
#include "spritekiln/bake.h"

/// A bake never decodes a video. It reads the reel that the command keeps beside it.
namespace kiln {

/// The bytes that stand for the sheet at `path`: its own, or for a video, its reel's.
[[nodiscard]] Result<Bytes> read_sheet_file(const BakeInput& input, const std::string& path);

/// Leaves a reel with `count` of its poses, or with the usual number, and adds its warnings. Other art is unchanged.
void choose_poses(Artwork& artwork, std::optional<int> count);

/// How `count` of the poses play, from the `durations` of all.
[[nodiscard]] Recording recording_of_poses(std::span<const int> durations, codec::Movement movement, int count);

}  // namespace kiln
