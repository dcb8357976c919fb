// jpeglib.h uses FILE without declaring it, and jerror.h needs its configuration.
// clang-format off
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <array>
#include <csetjmp>
#include <vector>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "codec/orientation.h"
#include "codec/playback.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec {
namespace {

/// Encoders write about ten. Each scan costs a pass over the image, however few bytes it takes.
constexpr int scan_limit = 200;
constexpr int exif_marker = JPEG_APP0 + 1;

/// Adobe's programs store what each ink leaves of the paper, and others store the ink.
void inks_to_rgb(std::span<Rgba> row, bool adobe) {
  const auto paper = [adobe](int sample) { return adobe ? sample : 255 - sample; };
  for (Rgba& pixel : row) {
    const auto light = [&](int ink) { return static_cast<std::uint8_t>((paper(ink) * paper(pixel.a) + 127) / 255); };
    pixel = {light(pixel.r), light(pixel.g), light(pixel.b), 255};
  }
}

/// libjpeg reports an error with longjmp, so the methods that call it hold nothing that needs destroying.
class JpegReader {
 public:
  explicit JpegReader(BytesView file) : file_(file) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;

  bool read_header() {
    if (setjmp(escape_) != 0) return false;
    jpeg_create_decompress(&jpeg_);
    jpeg_.progress = &progress_;
    jpeg_mem_src(&jpeg_, file_.data(), file_.size());
    jpeg_save_markers(&jpeg_, exif_marker, 0xFFFF);
    jpeg_read_header(&jpeg_, TRUE);
    return true;
  }

  bool read_pixels(Orientation orientation, Image& image) {
    if (setjmp(escape_) != 0) return false;
    const bool inks = jpeg_.jpeg_color_space == JCS_CMYK || jpeg_.jpeg_color_space == JCS_YCCK;
    const bool upright = orientation == Orientation{};
    jpeg_.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_.dct_method = JDCT_ISLOW;  // The only one that gives the same samples on every CPU.
    jpeg_start_decompress(&jpeg_);
    turning_row_.resize(jpeg_.output_width);
    for (int y = 0; y < size().h; ++y) {
      const std::span<Rgba> row(upright ? image.row(y) : turning_row_.data(), jpeg_.output_width);
      auto* samples = reinterpret_cast<JSAMPROW>(row.data());
      jpeg_read_scanlines(&jpeg_, &samples, 1);
      if (inks) inks_to_rgb(row, jpeg_.saw_Adobe_marker != FALSE);
      if (!upright) orientation.place_row(row, y, image);
    }
    jpeg_finish_decompress(&jpeg_);
    return true;
  }

  [[nodiscard]] Size size() const {
    return {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
  }

  [[nodiscard]] Orientation orientation() const {
    for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
      const BytesView block(marker->data, marker->data_length);
      if (!has_at(block, 0, exif_mark)) continue;
      if (const auto found = exif_orientation(block)) return *found;
    }
    return {};
  }

  [[nodiscard]] bool skipped_odd_bytes() const { return skipped_odd_bytes_; }

  [[nodiscard]] tl::unexpected<Diagnostic> failure() {
    if (jpeg_.input_scan_number > scan_limit) {
      return fail("the JPEG is past the limit of 200 progressive scans", "save it again, or as a PNG");
    }
    if (errors_.msg_code == JWRN_JPEG_EOF || padding_was_decoded_) return fail_truncated("JPEG");
    if (errors_.msg_code == JERR_BAD_PRECISION) {
      return fail("this JPEG has more than 8 bits a sample, which Spritekiln does not read", "export it as a PNG");
    }
    std::array<char, JMSG_LENGTH_MAX> detail{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), detail.data());
    return fail_damaged("JPEG", detail.data());
  }

 private:
  static JpegReader& owner(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }

  [[noreturn]] static void on_error(j_common_ptr jpeg) { std::longjmp(owner(jpeg).escape_, 1); }

  /// libjpeg has just skipped `count` bytes before a marker. Damage puts it out of step, and leaves coded data over,
  /// which looks random. Padding repeats one byte, and a writer's own notes are text or small numbers.
  bool skips_harmlessly(std::ptrdiff_t count) {
    constexpr std::ptrdiff_t read_ahead = 16;
    if (jpeg_.input_scan_number == 0) return true;
    const auto before = file_.first(jpeg_.src->next_input_byte - file_.data());
    const auto differs = [&](std::uint8_t byte) { return byte != before.back(); };
    const std::ptrdiff_t padding = std::find_if(before.rbegin(), before.rend(), differs) - before.rbegin();
    padding_was_decoded_ = padding > count + read_ahead;
    if (padding >= count) return !padding_was_decoded_;
    skipped_odd_bytes_ = true;
    return std::ranges::all_of(before.last(std::min(count, std::ssize(before))),
                               [](std::uint8_t byte) { return byte < 128; });
  }

  /// After most warnings libjpeg goes on with invented pixels.
  static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    if (level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL) return;
    if (code != JWRN_EXTRANEOUS_DATA || !owner(jpeg).skips_harmlessly(jpeg->err->msg_parm.i[0])) on_error(jpeg);
  }

  static void on_progress(j_common_ptr jpeg) {
    if (owner(jpeg).jpeg_.input_scan_number > scan_limit) on_error(jpeg);
  }

  BytesView file_;
  bool skipped_odd_bytes_ = false;
  bool padding_was_decoded_ = false;  // so it stands in for data that was lost
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
  std::vector<Rgba> turning_row_;
};

}  // namespace

Result<Clip> decode_jpeg(BytesView file) {
  JpegReader reader(file);
  const bool header_read = reader.read_header();
  // Comes first, because libjpeg's own refusal of a huge image would read as damage.
  if (reader.size().area() > 0) {
    if (auto allowed = limits::check_image(reader.size().w, reader.size().h); !allowed) return fail(allowed.error());
  }
  if (!header_read) return reader.failure();
  const Orientation orientation = reader.orientation();
  Image image(orientation.upright(reader.size()));
  if (!reader.read_pixels(orientation, image)) return reader.failure();
  Clip clip = still_clip(std::move(image));
  if (reader.skipped_odd_bytes()) {
    clip.warnings.push_back({.cause = "the JPEG has stray bytes after its picture, which may mean damage",
                             .mend = "look at the picture, and save it again"});
  }
  return clip;
}

}  // namespace kiln::codec
