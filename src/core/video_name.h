#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kiln {

/// A stretch of a video, in milliseconds from its first frame.
struct VideoSpan {
  int from = 0;
  int to = 0;
  bool operator==(const VideoSpan&) const = default;
};

/// What a manifest means by `walk.mp4`, or by `walk.mp4#t=0.5,1.5`.
struct VideoName {
  std::string file;
  std::optional<VideoSpan> span;

  /// Where its frames are kept: `walk.mp4.frames`, or `walk.mp4.500-1500.frames`.
  [[nodiscard]] std::string frames_file() const;
};

/// Whether it is named as an MP4, a WebM or a MOV.
[[nodiscard]] bool is_video_name(std::string_view path);

/// Two times in seconds, such as `0.5,1.5`, of which the second is the later.
[[nodiscard]] std::optional<VideoSpan> parse_video_span(std::string_view text);

/// Nothing for the path of anything else.
[[nodiscard]] std::optional<VideoName> video_named(std::string_view path);
/// The video whose `frames_file` this is, if any.
[[nodiscard]] std::optional<VideoName> video_framed_in(std::string_view path);

/// The file that a sheet's path names, which for a video is without its span.
[[nodiscard]] std::string file_of_sheet(std::string_view path);

}  // namespace kiln
