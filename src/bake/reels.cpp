#include "bake/reels.h"

#include <fmt/core.h>

#include "audit/audit.h"
#include "bake/jobs.h"
#include "codec/playback.h"
#include "core/digest.h"
#include "core/fail.h"

namespace kiln {
namespace {

void warn_of_reel(Artwork& artwork, codec::ReelRecord record, int poses) {
  const int count = static_cast<int>(artwork.clip.frames.size());
  const Size size = artwork.clip.frames.front().size();
  const auto warn = [&](const char* field, std::string cause, std::string mend, const char* rule, int frame) {
    artwork.warnings.push_back({.field = field,
                                .cause = std::move(cause),
                                .mend = std::move(mend),
                                .boxes = {{frame * size.w, 0, size.w, size.h}},
                                .rule = rule});
  };
  if (record.movement == codec::Movement::still) {
    warn("", "nothing moves in this video", "check that it is the right one", audit::close_call, 0);
  } else if (count > poses) {
    warn("frames", fmt::format("the video gives {} poses, so some of the {} frames are repeats", poses, count),
         fmt::format(R"(write "frames": {})", poses), audit::close_call, count - 1);
  }
  if (record.movement == codec::Movement::rough_cycle) {
    warn("", "its movement never repeats closely, so the loop may jump", "give a span of the video, or make another",
         audit::close_call, count - 1);
  }
  if (record.cut_off) {
    warn("", "the subject leaves the video's picture in some frames", "make the video with more room round it",
         audit::cut_through, count / 2);
  }
}

}  // namespace

Result<Bytes> read_sheet_file(const BakeInput& input, const std::string& path) {
  const std::optional<VideoName> name = video_named(path);
  Result<Bytes> file = read_file(input, name ? name->file : path);
  if (!name || !file || !codec::container_of(*file)) return file;
  const std::uint64_t hash = file_hash(*file);
  file = read_file(input, name->frames_file());
  // The command tries to make the reel, and then says what is wrong with the video.
  if (!file && file.error().file == name->file) return file;
  const std::optional<codec::ReelRecord> record = file ? codec::reel_record_of(*file) : std::nullopt;
  if (record && record->video_hash == hash) return file;
  return fail({.file = name->file,
               .cause = fmt::format("a video is baked from its frames in {}, which {}", name->frames_file(),
                                    record ? "were taken from another video" : "cannot be read"),
               .mend = "run `spritekiln bake` on a computer that has ffmpeg, and keep that file beside the video"});
}

void choose_poses(Artwork& artwork, std::optional<int> count) {
  if (!artwork.reel) return;
  const codec::ReelRecord record = *artwork.reel;
  Clip& clip = artwork.clip;
  const codec::Selection selection = codec::select_poses(clip.durations, record.movement, count);
  const std::vector<Image> all = std::exchange(clip.frames, {});
  for (const int pose : selection.poses) clip.frames.push_back(all[pose]);
  clip.durations = selection.durations;
  warn_of_reel(artwork, record, static_cast<int>(all.size()));
}

Recording recording_of_poses(std::span<const int> durations, codec::Movement movement, int count) {
  if (durations.empty()) return {};
  Recording recording{.durations = codec::select_poses(durations, movement, count).durations, .filmed = true};
  const codec::Passage passage{.last = count - 1, .passes = movement == codec::Movement::one_way ? 1 : 0};
  recording.animations = {codec::animation_of("default", passage, recording.durations)};
  return recording;
}

}  // namespace kiln
