#include "bake/artwork.h"

#include <fmt/core.h>

#include <set>

#include "audit/acceptance.h"
#include "bake/common_canvas.h"
#include "bake/reels.h"
#include "clean/clean.h"
#include "codec/decoders.h"
#include "codec/file_names.h"
#include "codec/frame_names.h"
#include "codec/playback.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln {
namespace {

bool is_art(const std::string& file) {
  return !codec::is_clutter(file) && codec::kind_of_name(file) != codec::NameKind::other;
}

std::string_view name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Adds what the file says of itself to the hints. The same hints must leave a strip as it is that they made.
CleanOptions with_what_is_known(CleanOptions hints, const Artwork& artwork) {
  const Clip& clip = artwork.clip;
  if (hints.finished == false) return hints;
  if (artwork.drawn) {
    if (!cleaning::asks_to_clean(hints)) hints.finished = true;
    if (!hints.frames && !hints.several && !hints.trim) hints.frames = static_cast<int>(clip.frames.size());
  }
  if (clip.strip_frames == 0) return hints;
  const auto is_solid = [](Rgba color) { return color.a == 255; };
  const bool to_key = hints.background || hints.strip_background == true;
  if (!to_key || !std::ranges::all_of(clip.frames.front().pixels(), is_solid)) hints.finished = true;
  hints.frames = hints.frames.value_or(clip.strip_frames);
  hints.strip = hints.strip || hints.frames == clip.strip_frames;
  return hints;
}

Result<Cleaned> read_and(Artwork artwork, const CleanOptions& hints, const Explain& explain, const auto& finish) {
  const std::string fingerprint = audit::fingerprint_of(artwork.clip.frames);
  Result<Cleaned> cleaned = read_artwork(std::move(artwork), hints, explain).and_then(finish);
  if (cleaned) audit::settle(cleaned->warnings, fingerprint, hints.accept);
  return cleaned;
}

}  // namespace

Result<Artwork> decode_artwork(BytesView file) {
  return decode_clip(file).map([&](Clip clip) {
    std::vector<Diagnostic> warnings = std::exchange(clip.warnings, {});
    return Artwork{std::move(clip), codec::is_aseprite(file), std::move(warnings), {}, codec::reel_record_of(file)};
  });
}

std::vector<std::string> frame_files(std::vector<std::string> files) {
  std::erase_if(files, [](const std::string& file) { return !is_art(file); });
  return codec::frames_in_order(std::move(files));
}

Diagnostic left_out_of_frames(const std::string& file) {
  if (codec::frame_name(file).number) {
    return {.cause = fmt::format("{} is left out, because the frames are at another scale", name_of(file)),
            .mend = "keep each scale in a folder of its own"};
  }
  return {.cause = fmt::format("{} is left out, because it has no number", name_of(file)),
          .mend = "number it if it is a frame, or else move it"};
}

Result<Artwork> folder_artwork(const std::vector<std::string>& files,
                               const std::function<Result<Bytes>(const std::string&)>& read) {
  const std::vector<std::string> paths = frame_files(files);
  if (paths.empty()) {
    return fail("this folder holds no numbered frames", "name them like frame1.png, or give the path of a file");
  }
  Artwork artwork{.files = paths};
  std::vector<Image>& frames = artwork.clip.frames;
  Rect canvas;
  for (const std::string& path : paths) {
    Result<Clip> still = read(path).and_then(codec::decode_one_frame);
    if (!still) return fail_in(path, std::move(still.error()));
    canvas = unite(canvas, frames.emplace_back(std::move(still->frames.front())).bounds());
    if (auto allowed = codec::check_clip(canvas.w, canvas.h, std::ssize(paths)); !allowed) return fail(allowed.error());
    for (Diagnostic& warning : still->warnings) {
      warning.cause = fmt::format("in {}, {}", name_of(path), warning.cause);
      artwork.warnings.push_back(std::move(warning));
    }
  }
  put_on_canvas(frames, canvas.size());
  const std::set<std::string_view> played(paths.begin(), paths.end());
  for (const std::string& file : files) {
    if (is_art(file) && !played.contains(file)) artwork.warnings.push_back(left_out_of_frames(file));
  }
  std::ranges::sort(artwork.warnings, {}, &Diagnostic::cause);
  return artwork;
}

Result<Cleaned> clean_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain) {
  return read_and(std::move(artwork), options, explain,
                  [&](cleaning::Reading reading) { return cleaning::finish(std::move(reading), options, explain); });
}

Result<Cleaned> split_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain) {
  CleanOptions hints = options;
  hints.trim = hints.several = true;
  return read_and(std::move(artwork), hints, explain,
                  [&](cleaning::Reading reading) { return cleaning::finish_apart(std::move(reading), options); });
}

Result<Image> strip_of(Artwork artwork) {
  std::vector<Image>& frames = artwork.clip.frames;
  if (frames.size() == 1) return std::move(frames.front());
  const Result<void> fits = limits::check_image(frames.front().width() * std::ssize(frames), frames.front().height());
  if (!fits) return fail("as one strip, " + fits.error().cause, fits.error().mend);
  return join_strip(frames);
}

Result<cleaning::Reading> read_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain,
                                       const cleaning::Recall& recall) {
  choose_poses(artwork, options.frames);
  std::vector<Image>& frames = artwork.clip.frames;
  const CleanOptions hints = with_what_is_known(options, artwork);
  Result<cleaning::Reading> reading = artwork.reel ? cleaning::read_poses(std::move(frames), hints, explain)
                                      : frames.size() == 1
                                          ? cleaning::read_sheet(std::move(frames.front()), hints, explain, recall)
                                          : cleaning::read_frames(std::move(frames), hints, explain);
  if (reading) reading->warnings.insert(reading->warnings.begin(), artwork.warnings.begin(), artwork.warnings.end());
  return reading;
}

}  // namespace kiln
