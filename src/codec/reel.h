#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "spritekiln/codec.h"

/// A reel holds the poses of one cycle or action, as they were taken from a video. Its file is an animated PNG with a
/// record of its own, so every build can read it.
namespace kiln::codec {

enum class Container : std::uint8_t { mp4, webm };

/// Of a video, by its first bytes. A MOV counts as an MP4.
[[nodiscard]] std::optional<Container> container_of(BytesView file);

/// What was found in the video. The numbers are stored.
enum class Movement : std::uint8_t {
  cycle = 0,
  rough_cycle = 1,  ///< It never repeats closely.
  round_trip = 2,   ///< One action, which ends as it began.
  one_way = 3,
  still = 4,
};

struct ReelRecord {
  std::uint64_t video_hash = 0;  ///< The `file_hash` of the video.
  Movement movement = Movement::cycle;
  bool cut_off = false;  ///< The subject leaves the picture in some poses.
};

struct Reel {
  std::vector<Image> poses;
  std::vector<int> durations;
  ReelRecord record;
};

[[nodiscard]] Bytes encode_reel(const Reel& reel);

/// Nothing for any other file.
[[nodiscard]] std::optional<ReelRecord> reel_record_of(BytesView file);

/// Some of a reel's poses, with the times that keep its speed.
struct Selection {
  std::vector<int> poses;
  std::vector<int> durations;
};

/// `count` poses, evenly in time. Unset, it is all of them, or about twelve a second where there are more.
[[nodiscard]] Selection select_poses(std::span<const int> durations, Movement movement, std::optional<int> count);

}  // namespace kiln::codec
