#pragma once

#include <functional>
#include <string>
#include <vector>

#include "clean/clean.h"
#include "codec/reel.h"
#include "spritekiln/codec.h"

namespace kiln {

/// What a path holds: a sheet, an animated file or a folder of frames.
struct Artwork {
  Clip clip;
  bool drawn = false;  ///< It is an editor's own file, so nothing in it is an accident.
  std::vector<Diagnostic> warnings;
  std::vector<std::string> files;         ///< A folder's, one for each frame.
  std::optional<codec::ReelRecord> reel;  ///< Its frames are a video's poses, of which a reading takes some.
};

[[nodiscard]] Result<Artwork> decode_artwork(BytesView file);

/// Those of a folder's files that are its frames, in the order in which they play.
[[nodiscard]] std::vector<std::string> frame_files(std::vector<std::string> files);

/// The warning for an image that `frame_files` passes over. Its cause names the image.
[[nodiscard]] Diagnostic left_out_of_frames(const std::string& file);

/// The frames among a folder's `files`, on one canvas. An error names its file, unless it is about the whole folder.
[[nodiscard]] Result<Artwork> folder_artwork(const std::vector<std::string>& files,
                                             const std::function<Result<Bytes>(const std::string&)>& read);

/// The frames side by side.
[[nodiscard]] Result<Image> strip_of(Artwork artwork);

/// One picture is a sheet to find frames on, unless its file says what it holds.
[[nodiscard]] Result<cleaning::Reading> read_artwork(Artwork artwork, const CleanOptions& options,
                                                     const Explain& explain = {}, const cleaning::Recall& recall = {});

/// The same, and then the stages that work on frames. Warnings that the options accept are left out.
[[nodiscard]] Result<Cleaned> clean_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain = {});

/// Likewise, but each drawing is finished apart.
[[nodiscard]] Result<Cleaned> split_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain = {});

}  // namespace kiln
