#include "bake/artwork.h"

#include <fmt/core.h>

#include <set>

#include "bake/common_canvas.h"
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

}  // namespace

Result<Artwork> decode_artwork(BytesView file) {
  return decode_clip(file).map([&](Clip clip) {
    std::vector<Diagnostic> warnings = std::exchange(clip.warnings, {});
    return Artwork{std::move(clip), codec::is_aseprite(file), std::move(warnings)};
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

Result<Image> strip_of(Artwork artwork) {
  std::vector<Image>& frames = artwork.clip.frames;
  if (frames.size() == 1) return std::move(frames.front());
  const Result<void> fits = limits::check_image(frames.front().width() * std::ssize(frames), frames.front().height());
  if (!fits) return fail("as one strip, " + fits.error().cause, fits.error().mend);
  return join_strip(frames);
}

Result<cleaning::Reading> read_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain) {
  std::vector<Image>& frames = artwork.clip.frames;
  const bool is_sheet = frames.size() == 1 && (!artwork.drawn || options.frames > 1 || options.trim);
  Result<cleaning::Reading> reading = is_sheet
                                          ? cleaning::read_sheet(std::move(frames.front()), options, explain)
                                          : cleaning::read_frames(std::move(frames), artwork.drawn, options, explain);
  if (reading) reading->warnings.insert(reading->warnings.begin(), artwork.warnings.begin(), artwork.warnings.end());
  return reading;
}

}  // namespace kiln
