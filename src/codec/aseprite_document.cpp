#include "codec/aseprite_document.h"

#include <fmt/core.h>

#include "codec/aseprite_chunks.h"
#include "codec/decoders.h"
#include "core/fail.h"

namespace kiln::codec::aseprite {
namespace {

constexpr std::size_t header_length = 128;

/// A frame or a chunk, without the length that it starts with and that counts itself.
ByteReader take_block(ByteReader& from) { return ByteReader(from.take(from.u32() - std::uint32_t{4})); }

Result<void> read_frame(ByteReader frame, int usual_duration, ChunkReader& chunks, Document& document) {
  constexpr int frame_mark = 0xF1FA;
  if (frame.u16() != frame_mark) return fail_damaged(format, "bad frame header");
  const int old_count = frame.u16();
  const int duration = frame.u16();
  frame.take(2);
  const std::uint32_t new_count = frame.u32();
  if (frame.overran()) return fail_damaged(format, "bad frame header");
  document.durations.push_back(duration > 0 ? duration : usual_duration);
  document.frames.push_back({.palette = document.frames.empty() ? Palette{} : document.frames.back().palette});
  for (std::uint32_t left = new_count > 0 ? new_count : old_count; left > 0; --left) {
    ByteReader chunk = take_block(frame);
    const int type = chunk.u16();
    Result<void> read = chunks.read(type, chunk);
    if (chunk.overran()) return fail_damaged(format, "a chunk that is cut short");
    if (!read) return read;
  }
  std::vector<Cel>& cels = document.frames.back().cels;
  std::ranges::sort(cels, {}, &Cel::layer);
  if (std::ranges::adjacent_find(cels, {}, &Cel::layer) != cels.end()) {
    return fail_damaged(format, "two cels in one place");
  }
  return {};
}

}  // namespace

Result<Document> parse(BytesView file) {
  constexpr std::uint32_t layer_opacity_flag = 1;
  constexpr std::uint32_t compose_groups_flag = 2;
  constexpr int default_duration_ms = 100;
  ByteReader rest(file);
  ByteReader header(rest.take(header_length));
  if (rest.overran()) return fail_truncated(format);
  header.take(6);
  const int frames = header.u16();
  Document document{.size = {header.u16(), header.u16()}};
  const int depth = header.u16();
  const std::uint32_t flags = header.u32();
  const int speed = header.u16();
  header.take(8);
  document.clear_index = header.u8();
  header.take(5);
  const Size pixel{header.u8(), header.u8()};
  if (depth != 8 && depth != 16 && depth != 32) return fail_damaged(format, "bad colour depth");
  if (auto allowed = check_clip(document.size.w, document.size.h, frames); !allowed) return fail(allowed.error());
  if (pixel.area() > 0 && pixel.w != pixel.h) {
    return fail(fmt::format("the Aseprite file has a pixel aspect ratio of {}:{}, which Spritekiln does not draw",
                            pixel.w, pixel.h),
                "choose square pixels in the sprite's properties");
  }
  document.pixel_bytes = depth / 8;
  document.composes_groups = (flags & compose_groups_flag) != 0;

  ChunkReader chunks(document, frames, (flags & layer_opacity_flag) != 0);
  for (int index = 0; index < frames; ++index) {
    const ByteReader frame = take_block(rest);
    if (rest.overran()) return fail_truncated(format);
    const Result<void> read = read_frame(frame, speed > 0 ? speed : default_duration_ms, chunks, document);
    if (!read) return fail(read.error());
  }
  return document;
}

std::string shown_name(std::string_view name) {
  std::string text(name);
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return '"' + text + '"';
}

}  // namespace kiln::codec::aseprite
