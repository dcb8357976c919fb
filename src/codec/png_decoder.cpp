#include <png.h>

#include <csetjmp>
#include <new>
#include <string>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "codec/orientation.h"
#include "codec/playback.h"
#include "codec/png_chunks.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "png/strip.h"

namespace kiln::codec {
namespace {

/// libpng reports an error with longjmp, so the methods that call it hold nothing that needs destroying.
class PngReader {
 public:
  explicit PngReader(BytesView file)
      : rest_(file),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
  }
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  bool read_header() {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_read_fn(png_, this, on_read);
    // Our own limits apply instead, and name themselves.
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Which of the other chunks must be whole, `each_png_chunk` decides.
    png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_QUIET_USE);
    // Skips text, profiles and all else that holds no samples, without inflating it.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    return true;
  }

  bool read_pixels(Image& image) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < image.height(); ++y) png_read_row(png_, reinterpret_cast<png_bytep>(image.row(y)), nullptr);
    }
    png_read_end(png_, nullptr);
    return true;
  }

  [[nodiscard]] Size size() const {
    return {static_cast<int>(png_get_image_width(png_, info_)), static_cast<int>(png_get_image_height(png_, info_))};
  }
  [[nodiscard]] tl::unexpected<Diagnostic> failure() const {
    return truncated_ ? fail_truncated("PNG") : fail_damaged("PNG", error_);
  }

 private:
  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep out, std::size_t length) {
    auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
    self.truncated_ = length > self.rest_.size();
    if (self.truncated_) png_error(png, "");
    std::copy_n(self.rest_.data(), length, out);
    self.rest_ = self.rest_.subspan(length);
  }

  BytesView rest_;
  std::string error_;
  bool truncated_ = false;
  png_structp png_;
  png_infop info_;
};

/// 0 where the picture is no longer the one that the record describes.
int recorded_frames(BytesView record, const Clip& clip) {
  const auto number = [&](int index) -> std::int64_t { return number_at(record, 4 * index, 4, ByteOrder::big); };
  const Size size = clip.frames.front().size();
  if (clip.frames.size() > 1 || record.size() < 12 || number(0) != size.w || number(1) != size.h) return 0;
  const std::int64_t frames = number(2);
  return frames > 0 && frames <= limits::sprite_frames && size.w % frames == 0 ? static_cast<int>(frames) : 0;
}

}  // namespace

Result<Image> decode_still_png(BytesView file) {
  PngReader reader(file);
  if (!reader.read_header()) return reader.failure();
  if (auto allowed = limits::check_image(reader.size().w, reader.size().h); !allowed) return fail(allowed.error());
  Image image(reader.size());
  if (!reader.read_pixels(image)) return reader.failure();
  return image;
}

Result<Clip> decode_png(BytesView file) {
  Result<Clip> clip = is_apng(file) ? decode_apng(file) : decode_still_png(file).map(still_clip);
  if (!clip) return clip;
  std::optional<PngChunk> exif;
  const Result<void> whole = each_png_chunk(file, "PNG", [&](const PngChunk& chunk) {
    if (chunk.type == "eXIf" && !exif) exif = chunk;
    if (chunk.type == png::strip_chunk && chunk.intact) clip->strip_frames = recorded_frames(chunk.data, *clip);
    return Result<void>();
  });
  if (!whole) return fail(whole.error());
  const Orientation orientation = exif ? exif_orientation(exif->data).value_or(Orientation{}) : Orientation{};
  if (orientation == Orientation{}) return clip;
  if (exif->intact) {
    orientation.turn(clip->frames);
    clip->strip_frames = 0;
  } else {
    clip->warnings.push_back({.cause = "its EXIF orientation is damaged, so the picture was not turned",
                              .mend = "save it again, the right way up"});
  }
  return clip;
}

}  // namespace kiln::codec
