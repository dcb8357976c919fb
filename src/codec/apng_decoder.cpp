// libpng knows nothing of animation, so each frame is handed to it as a PNG of its own.
#include <libdeflate.h>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "codec/playback.h"
#include "codec/png_chunks.h"
#include "core/fail.h"
#include "core/pixel.h"

namespace kiln::codec {
namespace {

constexpr std::string_view apng_format = "animated PNG";
constexpr std::size_t header_length = 13;
constexpr std::size_t control_length = 26;

std::uint32_t number(BytesView bytes, std::size_t offset, std::size_t length = 4) {
  return number_at(bytes, offset, length, ByteOrder::big);
}

struct Frame {
  BytesView control;  // an fcTL chunk
  Bytes data;
};

struct Chunks {
  BytesView header;
  BytesView palette;
  BytesView transparency;
  BytesView animation;
  std::vector<Frame> frames;
  std::uint32_t sequence = 0;
};

Result<void> take_chunk(std::string_view type, BytesView data, Chunks& chunks) {
  if (type == "IHDR" && !chunks.header.empty()) return fail_damaged(apng_format, "two headers");
  if (type == "IHDR") chunks.header = data;
  if (type == "PLTE") chunks.palette = data;
  if (type == "tRNS") chunks.transparency = data;
  if (type == "acTL") chunks.animation = data;
  if (type == "fcTL" || type == "fdAT") {
    if (data.size() < 4 || number(data, 0) != chunks.sequence++)
      return fail_damaged(apng_format, "frames out of order");
  }
  if (type == "fcTL") {
    if (data.size() != control_length) return fail_damaged(apng_format, "bad frame settings");
    chunks.frames.push_back({data, {}});
    return check_clip(number(chunks.header, 0), number(chunks.header, 4), std::ssize(chunks.frames));
  }
  // Pixels before the first frame's settings are a picture for readers that cannot animate.
  if ((type == "IDAT" || type == "fdAT") && !chunks.frames.empty()) {
    Bytes& all = chunks.frames.back().data;
    all.insert(all.end(), data.begin() + (type == "fdAT" ? 4 : 0), data.end());
  }
  return {};
}

Result<Chunks> read_chunks(BytesView file) {
  Chunks chunks;
  const Result<void> read = each_png_chunk(
      file, apng_format, [&](const PngChunk& chunk) { return take_chunk(chunk.type, chunk.data, chunks); });
  if (!read) return fail(read.error());
  if (chunks.header.size() != header_length) return fail_damaged(apng_format, "bad header");
  if (chunks.frames.empty() || chunks.frames.size() != number(chunks.animation, 0)) {
    return fail_damaged(apng_format, "not as many frames as it declares");
  }
  return chunks;
}

void put_chunk(Bytes& file, std::string_view type, BytesView data) {
  const auto put_number = [&](std::size_t value) {
    for (int shift = 24; shift >= 0; shift -= 8) file.push_back(static_cast<std::uint8_t>(value >> shift));
  };
  put_number(data.size());
  const std::size_t start = file.size();
  file.insert(file.end(), type.begin(), type.end());
  file.insert(file.end(), data.begin(), data.end());
  put_number(libdeflate_crc32(0, &file[start], file.size() - start));
}

Result<Image> pixels_of(const Frame& frame, const Chunks& chunks, BytesView signature) {
  Bytes header(chunks.header.begin(), chunks.header.end());
  std::ranges::copy(frame.control.subspan(4, 8), header.begin());  // its width and height
  Bytes file(signature.begin(), signature.end());
  put_chunk(file, "IHDR", header);
  if (!chunks.palette.empty()) put_chunk(file, "PLTE", chunks.palette);
  if (!chunks.transparency.empty()) put_chunk(file, "tRNS", chunks.transparency);
  put_chunk(file, "IDAT", frame.data);
  put_chunk(file, "IEND", {});
  return decode_still_png(file);
}

Result<Rect> area_of(BytesView control, Size canvas) {
  const auto fits = [&](std::size_t length, std::size_t start, int side) {
    return std::int64_t{number(control, length)} + number(control, start) <= side;
  };
  if (!fits(4, 12, canvas.w) || !fits(8, 16, canvas.h)) return fail_damaged(apng_format, "a frame outside the picture");
  const auto at = [&](std::size_t offset) { return static_cast<int>(number(control, offset)); };
  return Rect{at(12), at(16), at(4), at(8)};
}

int delay_ms(BytesView control) {
  const std::uint32_t stated = number(control, 22, 2);
  const std::uint32_t per_second = stated == 0 ? 100 : stated;
  return static_cast<int>((1000 * number(control, 20, 2) + per_second / 2) / per_second);
}

}  // namespace

bool is_apng(BytesView file) {
  for (std::uint64_t at = png_signature_length; at < file.size() && !has_at(file, at + 4, "IDAT");) {
    if (has_at(file, at + 4, "acTL")) return true;
    at += png_chunk_overhead + number(file, at);
  }
  return false;
}

Result<Clip> decode_apng(BytesView file) {
  const Result<Chunks> chunks = read_chunks(file);
  if (!chunks) return fail(chunks.error());
  Image canvas(static_cast<int>(number(chunks->header, 0)), static_cast<int>(number(chunks->header, 4)));
  std::vector<Image> frames;
  std::vector<int> delays;
  for (const Frame& frame : chunks->frames) {
    constexpr Disposal disposals[] = {Disposal::keep, Disposal::clear, Disposal::restore};
    const std::size_t disposal = frame.control[24];
    const int blend = frame.control[25];
    if (disposal >= std::size(disposals) || blend > 1) return fail_damaged(apng_format, "bad frame settings");
    const Result<Rect> area = area_of(frame.control, canvas.size());
    const auto pixels =
        area.and_then([&](Rect) { return pixels_of(frame, *chunks, file.first(png_signature_length)); });
    if (!pixels) return fail(pixels.error());
    frames.push_back(show_frame(canvas, *area, disposals[disposal], [&](Image& shown) {
      for (int y = 0; y < area->h; ++y) {
        Rgba* row = shown.row(area->y + y) + area->x;
        for (int x = 0; x < area->w; ++x) row[x] = blend == 1 ? blend_over(pixels->at(x, y), row[x]) : pixels->at(x, y);
      }
    }));
    delays.push_back(delay_ms(frame.control));
  }
  return web_clip(std::move(frames), std::move(delays), number(chunks->animation, 4));
}

}  // namespace kiln::codec
