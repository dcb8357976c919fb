#include "codec/aseprite_chunks.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "codec/decoders.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec::aseprite {
namespace {

enum ChunkType : std::uint16_t {
  old_palette = 0x0004,
  six_bit_palette = 0x0011,
  layer = 0x2004,
  cel = 0x2005,
  tags = 0x2018,
  palette = 0x2019,
  user_data = 0x2020,
  slice = 0x2022,
};

enum CelType : std::uint8_t { raw, linked, compressed, tilemap };

constexpr std::size_t most_layers = 65'536;  // a cel names its layer in 16 bits
constexpr int deepest_group = 64;
constexpr std::size_t most_colors = 256;  // a pixel names its colour in 8 bits

tl::unexpected<Diagnostic> fail_unknown(std::string_view what, int number) {
  return fail(fmt::format("the Aseprite file has {} {:#x}, which Spritekiln does not know", what, number),
              "export it as a PNG");
}

}  // namespace

Result<void> ChunkReader::read(int type, ByteReader& chunk) {
  // User data belongs to the chunk before it.
  const bool follows_slice = std::exchange(has_new_slice_, false);
  switch (type) {
    case user_data:
      if (follows_slice && (chunk.u32() & 1) != 0) document_.slices.back().text = chunk.text();
      return {};
    case layer:
      return read_layer(chunk);
    case cel:
      return read_cel(chunk);
    case tags:
      return read_tags(chunk);
    case slice:
      return read_slice(chunk);
    case palette:
      read_palette(chunk);
      return {};
    case old_palette:
    case six_bit_palette:
      if (!has_new_palette_) read_old_palette(chunk, type == six_bit_palette);
      return {};
    default:  // The format has each chunk state its length so that a reader can pass over those that it has no use for.
      return {};
  }
}

Result<void> ChunkReader::read_layer(ByteReader& chunk) {
  constexpr int visible_flag = 1;
  constexpr int background_flag = 8;
  constexpr int reference_flag = 64;
  const int flags = chunk.u16();
  const int kind = chunk.u16();
  Layer added{.depth = chunk.u16(), .group = kind == 1, .background = (flags & background_flag) != 0};
  chunk.take(4);
  added.blend_mode = chunk.u16();
  const int opacity = chunk.u8();
  chunk.take(3);
  added.name = chunk.text();
  if (kind > 2) return fail_unknown("a layer of type", kind);
  if (added.depth > deepest_group || document_.layers.size() == most_layers) {
    return fail("the Aseprite file is past the limit of 65,536 layers, in groups 64 deep", "flatten it");
  }
  if (added.depth > std::ssize(open_groups_)) return fail_damaged(format, "a layer in no group");
  open_groups_.resize(added.depth);
  if (added.depth > 0) added.parent = open_groups_.back();
  if (added.group) open_groups_.push_back(static_cast<int>(document_.layers.size()));
  added.shown = (flags & visible_flag) != 0 && (flags & reference_flag) == 0 &&
                (added.depth == 0 || document_.layers[added.parent].shown);
  if (added.background) added.blend_mode = 0;
  if (!added.background && (added.group || layers_have_opacity_)) added.opacity = opacity;
  document_.layers.push_back(added);
  return {};
}

Result<void> ChunkReader::read_cel(ByteReader& chunk) {
  Cel added{.layer = chunk.u16(), .area = {chunk.i16(), chunk.i16()}, .opacity = chunk.u8()};
  const int type = chunk.u16();
  added.z_index = chunk.i16();
  chunk.take(5);
  if (added.layer >= std::ssize(document_.layers) || document_.layers[added.layer].group) {
    return fail_damaged(format, "a cel on no layer");
  }
  const Layer& home = document_.layers[added.layer];
  if (!home.shown) return {};
  if (type == tilemap) {
    return fail(fmt::format("the layer {} is a tilemap, which Spritekiln does not draw", shown_name(home.name)),
                "convert it to an ordinary layer, or hide it");
  }
  if (type > tilemap) return fail_unknown("a cel of type", type);
  if (type == linked) {
    const int frame = chunk.u16();
    if (frame + 1 >= std::ssize(document_.frames)) return fail_damaged(format, "a link to no earlier frame");
    const std::vector<Cel>& cels = document_.frames[frame].cels;
    const auto source = std::ranges::lower_bound(cels, added.layer, {}, &Cel::layer);
    if (source == cels.end() || source->layer != added.layer) return fail_damaged(format, "a link to no cel");
    added.area = {added.area.x, added.area.y, source->area.w, source->area.h};
    added.compressed = source->compressed;
    added.data = source->data;
  } else {
    added.area.w = chunk.u16();
    added.area.h = chunk.u16();
    added.compressed = type == compressed;
    added.data = chunk.take_rest();
  }
  document_.frames.back().cels.push_back(added);
  return {};
}

Result<void> ChunkReader::read_tags(ByteReader& chunk) {
  constexpr int reverse_bit = 1;
  constexpr int pingpong_bit = 2;
  const int count = chunk.u16();
  chunk.take(8);
  if (count + document_.tags.size() > limits::sprite_frames) {
    return fail("the Aseprite file is past the limit of 1,024 tags", "split it");
  }
  for (int index = 0; index < count && !chunk.overran(); ++index) {
    Passage passage{.first = chunk.u16(), .last = chunk.u16()};
    const int direction = chunk.u8();
    passage.passes = chunk.u16();
    chunk.take(10);
    if (direction > (reverse_bit | pingpong_bit)) return fail_unknown("a tag with the direction", direction);
    if (passage.first > passage.last || passage.first >= frames_) return fail_damaged(format, "a tag on no frame");
    passage.last = std::min(passage.last, frames_ - 1);  // a tag can outlive the frames at its end
    if ((direction & reverse_bit) != 0) std::swap(passage.first, passage.last);
    passage.pingpong = (direction & pingpong_bit) != 0;
    document_.tags.push_back({chunk.text(), passage});
  }
  return {};
}

Result<void> ChunkReader::read_slice(ByteReader& chunk) {
  constexpr std::uint32_t nine_patch_flag = 1;
  constexpr std::uint32_t pivot_flag = 2;
  const std::uint32_t keys = chunk.u32();
  const std::uint32_t flags = chunk.u32();
  chunk.take(4);
  Slice added{std::string(chunk.text()), (flags & pivot_flag) != 0, (flags & nine_patch_flag) != 0};
  for (std::uint32_t left = keys; left > 0 && !chunk.overran(); --left) {
    Slice::Key key{chunk.i32(), {chunk.i32(), chunk.i32(), chunk.i32(), chunk.i32()}};
    if (added.is_nine_patch) chunk.take(16);
    if (added.has_pivot) key.pivot = {chunk.i32(), chunk.i32()};
    added.keys.push_back(key);
  }
  if (added.keys.empty()) return {};
  const auto& [frame, bounds, pivot] = added.keys.front();
  const double reach = std::max(std::abs(1.0 * bounds.x + pivot.x), std::abs(1.0 * bounds.y + pivot.y));
  if (added.has_pivot && !has_pivot_ && reach > limits::image_side) {
    return fail_damaged(format, "a pivot far outside the picture");
  }
  has_pivot_ = has_pivot_ || added.has_pivot;
  has_new_slice_ = true;
  document_.slices.push_back(std::move(added));
  return {};
}

void ChunkReader::read_palette(ByteReader& chunk) {
  has_new_palette_ = true;
  chunk.take(4);
  const std::uint64_t first = chunk.u32();
  const std::uint64_t last = chunk.u32();
  chunk.take(8);
  for (std::uint64_t index = first; index <= last && !chunk.overran(); ++index) {
    const bool named = (chunk.u16() & 1) != 0;
    set_color(index, {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()});
    if (named) chunk.text();
  }
}

void ChunkReader::read_old_palette(ByteReader& chunk, bool six_bits) {
  const auto sample = [&] {
    const std::uint8_t value = chunk.u8();
    return six_bits ? static_cast<std::uint8_t>(value << 2 | value >> 4) : value;
  };
  std::uint64_t index = 0;
  for (int packets = chunk.u16(); packets > 0 && !chunk.overran(); --packets) {
    index += chunk.u8();
    const std::size_t count = chunk.u8();
    for (const std::uint64_t end = index + (count == 0 ? most_colors : count); index < end; ++index) {
      set_color(index, {sample(), sample(), sample(), 255});
    }
  }
}

void ChunkReader::set_color(std::uint64_t index, Rgba color) {
  Palette& colors = document_.frames.back().palette;
  if (index >= most_colors) return;
  if (index >= colors.size()) colors.resize(index + 1);
  colors[index] = color;
}

}  // namespace kiln::codec::aseprite
