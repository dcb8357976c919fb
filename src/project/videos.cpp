#include "project/videos.h"

#include <fmt/core.h>

#include <list>
#include <tuple>

#include "codec/bytes.h"
#include "codec/png_chunks.h"
#include "core/digest.h"
#include "core/fail.h"
#include "os/file.h"
#include "os/program.h"
#include "project/ffmpeg.h"

namespace kiln::project {
namespace {

/// A video on the disk for as long as this lives. ffmpeg has to seek in one, so a pipe would not do.
class ScratchVideo {
 public:
  ScratchVideo() = default;
  ScratchVideo(const ScratchVideo&) = delete;
  ScratchVideo& operator=(const ScratchVideo&) = delete;
  ~ScratchVideo() {
    if (!path_.empty()) std::ignore = os::remove(path_);
  }

  Result<Path> write(BytesView bytes, std::uint64_t hash) {
    constexpr int most_tries = 1'000;
    const Path folder = os::temporary_folder();
    std::error_code error = std::make_error_code(std::errc::file_exists);
    for (int tries = 0; tries < most_tries && error == std::errc::file_exists; ++tries) {
      const Path path = folder / fmt::format("spritekiln-{:016x}-{}.video", hash, tries);
      os::Answer<os::File> file = os::File::open(path, os::File::Mode::create);
      if (file) path_ = path;
      error = file ? file->write(codec::as_text(bytes)) : file.error();
      if (!error) error = file->close();
    }
    if (!error) return path_;
    return fail(fmt::format("cannot put a copy for ffmpeg in {} ({})", folder.string(), error.message()),
                "free some space there, or set TMPDIR to another folder");
  }

 private:
  Path path_;
};

Result<Bytes> reel_with_hash(const Path& video, std::optional<VideoSpan> span, std::uint64_t hash) {
  return open_film(video)
      .and_then([&](const video::Film& film) { return video::develop(film, span); })
      .map([&](codec::Reel reel) {
        reel.record.video_hash = hash;
        return codec::encode_reel(reel);
      });
}

bool is_whole_reel_of(BytesView file, BytesView video) {
  const std::optional<codec::ReelRecord> record = codec::reel_record_of(file);
  return record && record->video_hash == file_hash(video) &&
         codec::each_png_chunk(file, "PNG", [](const codec::PngChunk&) { return Result<void>(); });
}

}  // namespace

bool is_lone_video(const std::string& path, std::span<const std::string> paths) {
  if (!is_video_name(path)) return false;
  const std::string stem = path.substr(0, path.rfind('.') + 1);
  return std::ranges::none_of(paths, [&](const std::string& other) {
    return other.starts_with(stem) && other.rfind('.') + 1 == stem.size() && kind_of_name(other) == NameKind::image;
  });
}

Result<Bytes> reel_of_file(const Path& video, std::optional<VideoSpan> span) { return reel_with_hash(video, span, 0); }

Result<Bytes> reel_of_bytes(BytesView video, std::optional<VideoSpan> span) {
  struct Made {
    std::uint64_t hash;
    std::optional<VideoSpan> span;
    Bytes reel;
  };
  constexpr std::size_t most_bytes = 128 * limits::mebibyte;
  // One at a time, since ffmpeg has threads of its own, and two sprites may ask for one video.
  static std::mutex mutex;
  static std::list<Made> made;
  const std::scoped_lock lock(mutex);
  const std::uint64_t hash = file_hash(video);
  const auto known =
      std::ranges::find_if(made, [&](const Made& each) { return each.hash == hash && each.span == span; });
  if (known != made.end()) return known->reel;
  ScratchVideo scratch;
  Result<Bytes> reel =
      scratch.write(video, hash).and_then([&](const Path& path) { return reel_with_hash(path, span, hash); });
  if (!reel) return reel;
  std::size_t held = reel->size();
  made.remove_if([&](const Made& each) { return (held += each.reel.size()) > most_bytes; });
  made.push_front({hash, span, *reel});
  return reel;
}

Result<Bytes> kept_reel(const Folder& folder, const VideoName& name) {
  const Result<Bytes> video = folder.read(name.file, image_limit);
  if (!video) return fail(video.error());
  const std::string path = name.frames_file();
  Result<Bytes> kept = folder.read(path, image_limit);
  if (kept && is_whole_reel_of(*kept, *video)) return kept;
  if (!kept && folder.has(path)) return kept;
  if (kept && !kept->empty() && !codec::reel_record_of(*kept)) {
    return fail({.file = name.file,
                 .cause = fmt::format("its frames belong in {}, which is some other file", path),
                 .mend = "move it away, or run `git lfs pull` if it is a pointer"});
  }
  Result<Bytes> reel = reel_of_bytes(*video, name.span);
  if (!reel) return fail_in(name.file, reel.error());
  // A project that cannot be written to can still be baked.
  if (folder.check_inside(path) && write_file({folder.root() / path, *reel}, {})) folder.note_own_write(path);
  return reel;
}

}  // namespace kiln::project
