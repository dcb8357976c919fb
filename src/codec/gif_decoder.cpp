#include <gif_lib.h>

#include <memory>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "codec/playback.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec {
namespace {

constexpr GraphicsControlBlock no_control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

/// One walk through a file's records.
class GifReader {
 public:
  explicit GifReader(BytesView file) : rest_(file), gif_(DGifOpen(this, on_read, &open_error_)) {}
  ~GifReader() { DGifCloseFile(gif_, nullptr); }
  GifReader(const GifReader&) = delete;
  GifReader& operator=(const GifReader&) = delete;

  /// The canvas, once all frames are known to be within the limits. Decodes no pixels.
  Result<Size> measure() {
    Size size;
    std::int64_t frames = 0;
    std::int64_t stored_pixels = 0;
    const Result<void> walked = each_frame([&](Rect area) -> Result<void> {
      // Browsers let the first frame widen a canvas that is too small for it, and crop the others.
      if (frames == 0) size = {std::max(gif_->SWidth, area.right()), std::max(gif_->SHeight, area.bottom())};
      if (auto allowed = check_clip(size.w, size.h, ++frames); !allowed) return allowed;
      stored_pixels += area.size().area();
      if (stored_pixels > limits::image_pixels) return fail_damaged("GIF", "frames far larger than the picture");
      return skip_pixels();
    });
    if (walked && frames == 0) return fail_damaged("GIF", "no frames");
    return walked.map([&] { return size; });
  }

  Result<Clip> play(Size size) {
    Image canvas(size);
    std::vector<Image> frames;
    std::vector<int> delays;
    const Result<void> walked = each_frame([&](Rect area) {
      const Disposal disposal = control_.DisposalMode == DISPOSE_BACKGROUND ? Disposal::clear
                                : control_.DisposalMode == DISPOSE_PREVIOUS ? Disposal::restore
                                                                            : Disposal::keep;
      Result<void> drawn;
      frames.push_back(show_frame(canvas, area, disposal, [&](Image& shown) { drawn = draw(area, shown); }));
      delays.push_back(10 * control_.DelayTime);
      return drawn;
    });
    return walked.map([&] { return web_clip(std::move(frames), std::move(delays), passes_); });
  }

 private:
  static int on_read(GifFileType* gif, GifByteType* out, int length) {
    auto& self = *static_cast<GifReader*>(gif->UserData);
    self.truncated_ = self.truncated_ || length > std::ssize(self.rest_);
    if (self.truncated_) return 0;
    std::copy_n(self.rest_.data(), length, out);
    self.rest_ = self.rest_.subspan(length);
    return length;
  }

  [[nodiscard]] tl::unexpected<Diagnostic> failure() const {
    if (truncated_) return fail_truncated("GIF");
    const char* detail = GifErrorString(gif_ != nullptr ? gif_->Error : open_error_);
    return fail_damaged("GIF", detail != nullptr ? detail : "bad data");
  }

  template <class Visit>
  Result<void> each_frame(const Visit& visit) {
    for (GifRecordType record{}; gif_ != nullptr && DGifGetRecordType(gif_, &record) == GIF_OK;) {
      if (record == TERMINATE_RECORD_TYPE) return {};
      if (record == EXTENSION_RECORD_TYPE) {
        if (Result<void> read = read_extension(); !read) return read;
        continue;
      }
      if (DGifGetImageDesc(gif_) != GIF_OK) break;
      const Rect area{gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height};
      if (area.empty()) return fail_damaged("GIF", "a frame with no size");
      if (Result<void> visited = visit(area); !visited) return visited;
      control_ = no_control;
    }
    return failure();
  }

  /// Each block starts with its length.
  Result<void> read_extension() {
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(gif_, &code, &block) != GIF_OK) return failure();
    if (code == PLAINTEXT_EXT_FUNC_CODE) {
      return fail("the GIF has a plain text block, which Spritekiln does not draw", "export it again");
    }
    const BytesView head = block != nullptr ? BytesView(block + 1, block[0]) : BytesView();
    if (code == GRAPHICS_EXT_FUNC_CODE && DGifExtensionToGCB(head.size(), head.data(), &control_) != GIF_OK) {
      return fail_damaged("GIF", "bad frame settings");
    }
    const bool loops =
        code == APPLICATION_EXT_FUNC_CODE && (as_text(head) == "NETSCAPE2.0" || as_text(head) == "ANIMEXTS1.0");
    while (block != nullptr) {
      if (DGifGetExtensionNext(gif_, &block) != GIF_OK) return failure();
      if (!loops || block == nullptr || block[0] < 3 || block[1] != 1) continue;
      const int repeats = block[2] | block[3] << 8;
      passes_ = repeats == 0 ? 0 : repeats + 1;
    }
    return {};
  }

  Result<void> skip_pixels() {
    for (GifByteType* block = nullptr; DGifGetCodeNext(gif_, &block) == GIF_OK;) {
      if (block == nullptr) return {};
    }
    return failure();
  }

  Result<void> draw(Rect area, Image& canvas) {
    const ColorMapObject* table = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (table == nullptr) return fail_damaged("GIF", "no palette");
    Bytes line(area.w);
    for (const int y : row_order(area.h)) {
      if (DGifGetLine(gif_, line.data(), area.w) != GIF_OK) return failure();
      for (int x = 0; x < area.w; ++x) {
        if (line[x] == control_.TransparentColor || !canvas.bounds().contains(area.x + x, area.y + y)) continue;
        if (line[x] >= table->ColorCount) return fail_damaged("GIF", "a colour outside its palette");
        const GifColorType color = table->Colors[line[x]];
        canvas.at(area.x + x, area.y + y) = {color.Red, color.Green, color.Blue, 255};
      }
    }
    return {};
  }

  [[nodiscard]] std::vector<int> row_order(int height) const {
    std::vector<int> rows;
    const auto add = [&](int first, int step) {
      for (int y = first; y < height; y += step) rows.push_back(y);
    };
    add(0, gif_->Image.Interlace ? 8 : 1);
    for (int step = 8; gif_->Image.Interlace && step > 1; step /= 2) add(step / 2, step);
    return rows;
  }

  BytesView rest_;
  bool truncated_ = false;
  int open_error_ = 0;
  GifFileType* gif_;
  GraphicsControlBlock control_ = no_control;  // for the next frame
  int passes_ = 1;
};

}  // namespace

Result<Clip> decode_gif(BytesView file) {
  return GifReader(file).measure().and_then([&](Size size) { return GifReader(file).play(size); });
}

}  // namespace kiln::codec
