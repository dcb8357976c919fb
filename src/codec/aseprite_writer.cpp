#include "codec/aseprite_writer.h"

#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <new>
#include <set>

#include "codec/aseprite_slices.h"
#include "core/fail.h"
#include "core/pixel.h"
#include "core/size_limits.h"

namespace kiln::codec {
namespace {

constexpr int longest_u16 = 65'535;

/// Little-endian fields, in order.
class Fields {
 public:
  Bytes bytes;

  Fields& number(std::int64_t value, int length) {
    for (int byte = 0; byte < length; ++byte) bytes.push_back(static_cast<std::uint8_t>(value >> 8 * byte));
    return *this;
  }
  Fields& u8(std::int64_t value) { return number(value, 1); }
  Fields& u16(std::int64_t value) { return number(value, 2); }
  Fields& u32(std::int64_t value) { return number(value, 4); }
  Fields& zeros(std::size_t count) {
    bytes.resize(bytes.size() + count);
    return *this;
  }
  Fields& append(const auto& more) {
    for (const auto byte : more) bytes.push_back(static_cast<std::uint8_t>(byte));
    return *this;
  }
  Fields& text(std::string_view words) {
    words = words.substr(0, longest_u16);
    return u16(std::ssize(words)).append(words);
  }
};

class FrameChunks {
 public:
  void add(int type, const Fields& body) {
    all_.u32(6 + std::ssize(body.bytes)).u16(type).append(body.bytes);
    ++count_;
  }
  void write_frame(Fields& file, int duration) const {
    file.u32(16 + std::ssize(all_.bytes)).u16(0xF1FA).u16(count_).u16(std::clamp(duration, 1, longest_u16));
    file.zeros(2).u32(count_).append(all_.bytes);
  }

 private:
  Fields all_;
  int count_ = 0;
};

/// The file's frames, and each animation's run of them.
struct Timeline {
  static constexpr int untimed = 0;
  std::vector<int> shown;
  std::vector<int> durations;
  std::vector<int> starts;

  explicit Timeline(const Clip& clip) : durations(clip.frames.size(), untimed) {
    for (int frame = 0; frame < std::ssize(clip.frames); ++frame) shown.push_back(frame);
    for (const Animation& animation : clip.animations) {
      const int start =
          starts.emplace_back(fits_in_place(animation) ? animation.frames.front() : static_cast<int>(shown.size()));
      shown.resize(std::max(shown.size(), start + animation.frames.size()));
      durations.resize(shown.size());
      std::ranges::copy(animation.frames, shown.begin() + start);
      std::ranges::copy(animation.durations, durations.begin() + start);
    }
    std::ranges::replace(durations, untimed, 100);
  }

  [[nodiscard]] bool fits_in_place(const Animation& animation) const {
    for (int step = 0; step < std::ssize(animation.frames); ++step) {
      const int frame = animation.frames[step];
      const bool is_free = durations[frame] == untimed || durations[frame] == animation.durations[step];
      if (frame != animation.frames.front() + step || !is_free) return false;
    }
    return true;
  }
};

/// The first 256 colours, so that the artist has them at hand.
Fields palette_of(const Clip& clip) {
  constexpr std::size_t most = 256;
  std::set<std::uint32_t> seen = {0};
  Fields colors;
  colors.zeros(6);
  for (const Image& frame : clip.frames) {
    for (const Rgba color : frame.pixels()) {
      if (color.a != 0 && seen.size() < most && seen.insert(bits_of(color)).second) {
        colors.zeros(2).u8(color.r).u8(color.g).u8(color.b).u8(color.a);
      }
    }
  }
  return Fields().u32(std::ssize(seen)).u32(0).u32(std::ssize(seen) - 1).zeros(8).append(colors.bytes);
}

Fields tags_of(const Clip& clip, const Timeline& timeline) {
  Fields tags;
  tags.u16(std::ssize(clip.animations)).zeros(8);
  for (std::size_t at = 0; at < clip.animations.size(); ++at) {
    const Animation& animation = clip.animations[at];
    tags.u16(timeline.starts[at]).u16(timeline.starts[at] + std::ssize(animation.frames) - 1);
    tags.u8(animation.play == Play::pingpong ? 2 : 0)
        .u16(animation.play == Play::once ? 1 : 0)
        .zeros(10)
        .text(animation.name);
  }
  return tags;
}

void add_slice(FrameChunks& chunks, const aseprite::Slice& slice) {
  Fields body;
  body.u32(std::ssize(slice.keys)).u32(slice.has_pivot ? 2 : 0).zeros(4).text(slice.name);
  for (const auto& [frame, bounds, pivot] : slice.keys) {
    body.u32(frame).u32(bounds.x).u32(bounds.y).u32(bounds.w).u32(bounds.h);
    if (slice.has_pivot) body.u32(pivot.x).u32(pivot.y);
  }
  chunks.add(0x2022, body);
  // Aseprite draws a slice in the colour of its user data.
  chunks.add(0x2020, Fields().u32(3).text(slice.text).u8(0).u8(0).u8(255).u8(255));
}

Bytes deflated(const Image& pixels) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
      libdeflate_alloc_compressor(6), libdeflate_free_compressor);
  if (!deflater) throw std::bad_alloc();
  const std::size_t size = pixels.pixels().size_bytes();
  Bytes packed(libdeflate_zlib_compress_bound(deflater.get(), size));
  packed.resize(libdeflate_zlib_compress(deflater.get(), pixels.pixels().data(), size, packed.data(), packed.size()));
  return packed;
}

void add_cel(FrameChunks& chunks, const Image& frame, std::optional<int> original) {
  const Rect drawn = content_bounds(frame);
  if (drawn.empty()) return;
  Fields cel;
  cel.u16(0).u16(drawn.x).u16(drawn.y).u8(255).u16(original ? 1 : 2).zeros(7);
  chunks.add(0x2005,
             original ? cel.u16(*original) : cel.u16(drawn.w).u16(drawn.h).append(deflated(Image(frame.crop(drawn)))));
}

}  // namespace

Result<Bytes> encode_aseprite(const Clip& clip) {
  constexpr int largest_side = 32'767;  // a cel's place is signed
  const Timeline timeline(clip);
  const Size size = clip.frames.front().size();
  if (timeline.shown.size() > limits::sprite_frames || std::max(size.w, size.h) > largest_side) {
    return fail("as an Aseprite file it is past the limit of 1,024 frames, or of 32,767 pixels a side", "split it");
  }
  const Animation* lone = clip.animations.size() == 1 ? &clip.animations.front() : nullptr;
  const bool needs_no_tag = lone != nullptr && lone->name == "default" && lone->play == Play::loop &&
                            lone->frames.size() == timeline.shown.size();

  Fields frames;
  for (int at = 0; at < std::ssize(timeline.shown); ++at) {
    FrameChunks chunks;
    if (at == 0) {
      chunks.add(0x2019, palette_of(clip));
      if (!needs_no_tag && !clip.animations.empty()) chunks.add(0x2018, tags_of(clip, timeline));
      chunks.add(0x2004, Fields().u16(3).zeros(10).u8(255).zeros(3).text("Art"));
      for (const aseprite::Slice& slice : aseprite::slices_of(clip, timeline.shown)) add_slice(chunks, slice);
    }
    const int frame = timeline.shown[at];
    add_cel(chunks, clip.frames[frame], frame == at ? std::nullopt : std::optional(frame));
    chunks.write_frame(frames, timeline.durations[at]);
  }
  constexpr int file_header_bytes = 128;
  Fields file;
  file.u32(file_header_bytes + std::ssize(frames.bytes))
      .u16(0xA5E0)
      .u16(std::ssize(timeline.shown))
      .u16(size.w)
      .u16(size.h);
  // RGBA, with layers that have an opacity; the old speed; square pixels; a grid of 16.
  file.u16(32).u32(1).u16(100).zeros(12).u16(0).u8(1).u8(1).zeros(4).u16(16).u16(16);
  return std::move(file.zeros(file_header_bytes - file.bytes.size()).append(frames.bytes).bytes);
}

}  // namespace kiln::codec
