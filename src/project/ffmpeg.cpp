#include "project/ffmpeg.h"

#include <fmt/core.h>

#include <charconv>

#include "codec/bytes.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/split.h"
#include "os/file.h"
#include "os/process.h"
#include "os/program.h"

namespace kiln::project {
namespace {

using Words = std::vector<std::string>;

constexpr std::chrono::minutes ffmpeg_patience{5};
constexpr std::string_view export_again = "download or export it again";

Result<Path> find_ffmpeg() {
  if (const std::string named = os::environment("SPRITEKILN_FFMPEG"); !named.empty()) return os::absolute(named);
  if (std::optional<Path> found = os::find_program("ffmpeg")) return *found;
  return fail("reading a video needs ffmpeg, which is not on the PATH",
              "install it with `winget install ffmpeg`, `brew install ffmpeg` or `sudo apt install ffmpeg`, or set "
              "SPRITEKILN_FFMPEG to its path");
}

Result<codec::Container> container_in(const Path& path) {
  const os::Answer<os::Status> status = os::status(path);
  if (status && status->kind != os::Kind::file) return fail("this is not a file", "name a video");
  if (status && status->size > limits::image_file_bytes) {
    return fail("the file is past the limit of 256 MiB for a video", "cut it shorter, or export it smaller");
  }
  std::array<char, 16> head{};
  const auto size =
      os::File::open(path, os::File::Mode::read).and_then([&](const os::File& file) { return file.read_at(0, head); });
  if (!size) return fail_on_disk({}, "read", size.error());
  const auto container = codec::container_of({reinterpret_cast<const std::uint8_t*>(head.data()), *size});
  if (!container) return fail("this is not an MP4, WebM or MOV file", std::string(export_again));
  return *container;
}

/// Its first line, without the address of whichever part of ffmpeg spoke.
std::string gist_of(std::string_view complaints) {
  std::string_view line = complaints.substr(0, complaints.find_first_of("\r\n"));
  while (line.starts_with('[') && line.find("] ") != line.npos) line.remove_prefix(line.find("] ") + 2);
  if (line.starts_with("file:")) line.remove_prefix(std::min(line.size(), line.rfind(": ") + 2));
  std::string gist(line.substr(0, 120));
  std::erase_if(gist, [](unsigned char letter) { return letter < ' ' || letter > '~'; });
  return gist;
}

auto fail_damaged_video(const std::string& detail) {
  return fail(fmt::format("the video is damaged or cut short ({})", detail), std::string(export_again));
}

/// ffmpeg, and the one file that it may open.
struct Projector {
  Path program;
  Path file;
  codec::Container container = codec::Container::mp4;
  std::string decoder;  // empty for ffmpeg's choice

  /// The format is never left for ffmpeg to guess, so no playlist is followed. A MOV's references to other files are
  /// not followed either, and the `file:` keeps any name from being an option or an address.
  [[nodiscard]] Words words(const Words& output) const {
    Words all{"-nostdin", "-hide_banner", "-nostats", "-v", "error", "-xerror", "-protocol_whitelist", "file"};
    all.insert(all.end(), {"-f", container == codec::Container::mp4 ? "mov" : "matroska"});
    if (container == codec::Container::mp4) all.insert(all.end(), {"-enable_drefs", "0"});
    if (!decoder.empty()) all.insert(all.end(), {"-c:v", decoder});
    const std::string most_pixels = std::to_string(limits::video_side * (limits::video_side + 64));
    all.insert(all.end(), {"-max_pixels", most_pixels, "-flags", "+bitexact", "-idct", "simple"});
    all.insert(all.end(), {"-i", "file:" + file.string(), "-map", "0:V:0"});
    all.insert(all.end(), output.begin(), output.end());
    all.emplace_back("pipe:1");
    return all;
  }

  [[nodiscard]] Result<void> run(const Words& output, const os::OutputReader& take) const {
    const os::Answer<os::Ending> ending = os::run_program(program, words(output), ffmpeg_patience, take);
    if (!ending) return explain(ending.error());
    const std::string& said = ending->complaints;
    if (ending->status == 0 && said.empty()) return {};
    const auto says = [&](std::string_view phrase) { return lower_case(said).find(phrase) != said.npos; };
    if (says("matches no streams")) return fail("the file has no picture", "check that it is the right one");
    if (says("exceeds specified max pixel count")) return fail_too_large();
    if (says("unknown decoder") || says("decoder (codec") || says("no decoder found")) {
      return fail("this ffmpeg cannot decode the video", "install a full build of ffmpeg, or export it as H.264");
    }
    return fail_damaged_video(said.empty() ? "ffmpeg stopped without a reason" : "ffmpeg: " + gist_of(said));
  }

  static tl::unexpected<Diagnostic> fail_too_large() {
    return fail("the video is past the limit of 4,096 pixels a side", "export it smaller");
  }

 private:
  [[nodiscard]] tl::unexpected<Diagnostic> explain(std::error_code error) const {
    if (error == std::errc::function_not_supported) {
      return fail("reading a video needs ffmpeg, which a web page cannot run",
                  "run `npx spritekiln studio` on your own computer");
    }
    if (error == std::errc::timed_out) return fail_damaged_video("ffmpeg got stuck on it");
    if (error == std::errc::operation_canceled) return fail_damaged_video("its frames are not as it declares");
    return fail(fmt::format("cannot run {}: {}", program.string(), lower_case(error.message())),
                "install ffmpeg again, or set SPRITEKILN_FFMPEG to its path");
  }
};

/// The whole numbers in a line, in order.
std::vector<std::int64_t> numbers_in(std::string_view line, std::string_view separators) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view part : split(line, separators)) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    if (error == std::errc() && end == part.data() + part.size()) numbers.push_back(number);
  }
  return numbers;
}

/// Reads the `framecrc` listing of a stream's packets, which takes no decoding.
struct Listing {
  double time_unit = 0;
  std::string codec;
  std::vector<std::int64_t> sides;
  std::vector<std::int64_t> pixel_shape;
  std::vector<std::pair<std::int64_t, std::int64_t>> packets;  // when each is shown, and for how long
  std::string unfinished;

  bool take(std::string_view piece) {
    unfinished += piece;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = unfinished.find('\n', start)) != unfinished.npos; start = end + 1)
      take_line(std::string_view(unfinished).substr(start, end - start));
    unfinished.erase(0, start);
    return !is_too_long() && unfinished.size() < os::most_complaints;
  }

  [[nodiscard]] bool is_too_long() const { return std::ssize(packets) > limits::video_frames; }

  void take_line(std::string_view line) {
    const std::string_view value = line.substr(line.rfind(' ') + 1);
    const std::vector<std::int64_t> pair = numbers_in(value, "/x");
    if (line.starts_with("#tb") && pair.size() == 2 && pair[1] > 0)
      time_unit = static_cast<double>(pair[0]) / static_cast<double>(pair[1]);
    if (line.starts_with("#codec_id")) codec = value;
    if (line.starts_with("#dimensions")) sides = pair;
    if (line.starts_with("#sar")) pixel_shape = pair;
    const std::vector<std::int64_t> fields = numbers_in(line, ", ");
    // The bit 4 marks a frame that an edit list hides.
    const std::size_t flags = line.find("F=0x");
    const bool hidden = flags != line.npos && line.substr(flags + 4, 1).find_first_of("4567") == 0;
    if (!line.starts_with('#') && fields.size() >= 5 && !hidden) packets.emplace_back(fields[2], fields[3]);
  }

  [[nodiscard]] std::vector<double> times() {
    std::ranges::sort(packets);
    std::vector<double> all;
    all.reserve(packets.size() + 1);
    const auto seconds = [&](std::int64_t units) { return static_cast<double>(units) * time_unit; };
    for (const auto& [start, length] : packets) all.push_back(seconds(start) - seconds(packets.front().first));
    const double usual = all.size() > 1 && all.back() > 0 ? all.back() / static_cast<double>(all.size() - 1) : 0.1;
    // A container that rounds its times rounds the last frame's length too.
    const double last = seconds(packets.back().second);
    all.push_back(all.back() + (last > usual * 1.5 ? last : usual));
    return all;
  }

  /// As it is shown, with square pixels.
  [[nodiscard]] std::int64_t longest() const {
    const bool shaped = pixel_shape.size() == 2 && pixel_shape[0] > 0 && pixel_shape[1] > 0;
    return std::max(shaped ? (sides[0] * pixel_shape[0] + pixel_shape[1] - 1) / pixel_shape[1] : sides[0], sides[1]);
  }
};

/// Reads a stream of PAM pictures, into one image that it uses again.
class PictureStream {
 public:
  PictureStream(int longest, const video::Viewer& view) : longest_(longest), view_(view) {}

  bool take(std::string_view piece) {
    while (!piece.empty()) {
      if (missing_ == 0) {
        header_ += piece.front();
        piece.remove_prefix(1);
        if (header_.size() > longest_header || (header_.ends_with("ENDHDR\n") && !begin_picture())) return false;
        continue;
      }
      const std::string_view part = piece.substr(0, missing_);
      std::ranges::copy(part, reinterpret_cast<char*>(image_.row(0)) + (image_.pixels().size_bytes() - missing_));
      piece.remove_prefix(part.size());
      missing_ -= part.size();
      if (missing_ == 0) view_(image_);
    }
    return true;
  }

 private:
  static constexpr std::size_t longest_header = 256;

  bool begin_picture() {
    const std::vector<std::int64_t> numbers = numbers_in(header_, " \n");
    header_.clear();
    if (numbers.size() != 4 || numbers[2] != 4 || numbers[3] != 255) return false;
    if (std::min(numbers[0], numbers[1]) < 1 || std::max(numbers[0], numbers[1]) > longest_) return false;
    const Size size{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
    if (image_.empty()) image_ = Image(size);
    missing_ = image_.pixels().size_bytes();
    return image_.size() == size;
  }

  int longest_;
  const video::Viewer& view_;
  std::string header_;
  Image image_;
  std::size_t missing_ = 0;
};

Result<void> play(const Projector& projector, video::Showing showing, const video::Viewer& view) {
  const int count = showing.end - showing.first;
  const std::string shrink = fmt::format("min(1,{}/max(iw*sar,ih))", showing.longest);
  // The frames are numbered anew, so that each comes out once whatever its time. With these flags the scaler gives
  // the same bytes on every processor.
  const std::string filters = fmt::format(
      "trim=start_frame={},settb=1/25,setpts=N,scale=w='max(1,round(iw*sar*{}))':h='max(1,round(ih*{}))':"
      "flags=bicubic+accurate_rnd+bitexact+full_chroma_int+full_chroma_inp,format=rgba",
      showing.first, shrink, shrink);
  int shown = 0;
  const video::Viewer counted = [&](const Image& frame) {
    if (shown++ < count) view(frame);
  };
  PictureStream stream(showing.longest, counted);
  const Words output{"-vf", filters, "-r", "25", "-frames:v", std::to_string(count), "-c:v", "pam", "-f", "image2pipe"};
  return projector.run(output, [&](std::string_view piece) { return stream.take(piece); }).and_then([&] {
    if (shown >= count) return Result<void>();
    return Result<void>(fail_damaged_video(fmt::format("frame {} is missing", showing.first + shown + 1)));
  });
}

}  // namespace

Result<video::Film> open_film(const Path& file) {
  const Result<codec::Container> container = container_in(file);
  if (!container) return fail(container.error());
  const Result<Path> program = find_ffmpeg();
  if (!program) return fail(program.error());
  Projector projector{*program, os::absolute(file), *container};
  Listing listing;
  const Result<void> listed =
      projector.run({"-c", "copy", "-f", "framecrc"}, [&](std::string_view piece) { return listing.take(piece); });
  if (listing.is_too_long()) return fail("the video is past the limit of 36,000 frames", "cut it shorter");
  if (!listed) return fail(listed.error());
  if (listing.packets.empty() || listing.sides.size() != 2 || listing.time_unit <= 0 || listing.longest() < 1)
    return fail_damaged_video("it has no frames");
  if (listing.longest() > limits::video_side) return Projector::fail_too_large();

  // ffmpeg's own decoders drop a WebM's alpha. Not every build has the others, so those are tried on one frame.
  if (*container == codec::Container::webm && (listing.codec == "vp8" || listing.codec == "vp9")) {
    projector.decoder = listing.codec == "vp8" ? "libvpx" : "libvpx-vp9";
    if (!play(projector, {0, 1, 16}, [](const Image&) {})) projector.decoder.clear();
  }
  return video::Film{static_cast<int>(listing.longest()), listing.times(), std::bind_front(play, projector)};
}

}  // namespace kiln::project
