#include <libdeflate.h>

#include <array>
#include <limits>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

#include "png/animation.h"
#include "png/scanlines.h"
#include "png/strip.h"
#include "spritekiln/codec.h"

namespace kiln {
namespace {

using png::ColorType;
using png::Filter;
using png::Scanlines;

constexpr int indexed_level = 6;  // A quarter of the bytes, so a thorough search is cheap.
constexpr int direct_level = 2;   // Level 6 takes three times as long on a painting, to save 5%.
constexpr int strip_level = 1;    // A cleaned painting is an input to a bake, and is not what ships.
constexpr int trial_level = 1;    // Enough to rank the filters.
constexpr int trial_rows = 8;     // About what deflate's window holds of a wide image.
constexpr int rows_between_trials = 16 * trial_rows;

class Compressor {
 public:
  explicit Compressor(int level) : state_(libdeflate_alloc_compressor(level), libdeflate_free_compressor) {
    if (!state_) throw std::bad_alloc();
  }

  /// The result lasts until the next call.
  BytesView compress(BytesView data) {
    const std::size_t bound = libdeflate_zlib_compress_bound(state_.get(), data.size());
    // Left uninitialised, so that only the part that is used costs memory.
    buffer_ = std::make_unique_for_overwrite<std::uint8_t[]>(bound);
    return {buffer_.get(), libdeflate_zlib_compress(state_.get(), data.data(), data.size(), buffer_.get(), bound)};
  }

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> state_;
  std::unique_ptr<std::uint8_t[]> buffer_;
};

bool is_opaque(ImageView image) {
  for (int y = 0; y < image.height(); ++y) {
    if (!std::all_of(image.row(y), image.row(y) + image.width(), [](Rgba pixel) { return pixel.a == 255; })) {
      return false;
    }
  }
  return true;
}

/// Flat art compresses best unfiltered and paintings best filtered. The usual guess from the size of the
/// differences cannot see that, so each filter is tried on a few bands.
Filter best_filter(ImageView image, ColorType type) {
  Compressor compressor(trial_level);
  const int band_rows = std::min(trial_rows, image.height());
  const int first_band = (image.height() - band_rows) % rows_between_trials / 2;
  Filter best = Filter::none;
  std::size_t best_size = std::numeric_limits<std::size_t>::max();
  for (const Filter filter : {Filter::none, Filter::sub, Filter::up, Filter::paeth}) {
    std::size_t size = 0;
    for (int y = first_band; y + band_rows <= image.height(); y += rows_between_trials) {
      const ImageView band = image.crop({0, y, image.width(), band_rows});
      size += compressor.compress(png::direct_scanlines(band, type, filter).data).size();
    }
    if (size < best_size) {
      best = filter;
      best_size = size;
    }
  }
  return best;
}

Scanlines scanlines_of(ImageView image) {
  if (std::optional<Scanlines> indexed = png::indexed_scanlines(image)) return std::move(*indexed);
  const ColorType type = is_opaque(image) ? ColorType::rgb : ColorType::rgba;
  return png::direct_scanlines(image, type, best_filter(image, type));
}

void append_number(Bytes& out, std::uint32_t value) {
  out.resize(out.size() + 4);
  for (int byte = 0; byte < 4; ++byte) out.rbegin()[byte] = static_cast<std::uint8_t>(value >> 8 * byte);
}

void append_chunk(Bytes& file, std::string_view name, BytesView data) {
  append_number(file, static_cast<std::uint32_t>(data.size()));
  const std::size_t start = file.size();
  for (const char letter : name) file.push_back(letter);
  file.insert(file.end(), data.begin(), data.end());
  append_number(file, libdeflate_crc32(0, file.data() + start, file.size() - start));
}

void append_header(Bytes& file, Size size, ColorType type) {
  Bytes header;
  append_number(header, size.w);
  append_number(header, size.h);
  header.push_back(8);  // bits for each sample
  header.push_back(static_cast<std::uint8_t>(type));
  header.resize(header.size() + 3);  // deflate, the standard filters, not interlaced
  append_chunk(file, "IHDR", header);
}

void append_palette(Bytes& file, const Palette& palette) {
  Bytes colors;
  Bytes alphas;
  for (const Rgba color : palette) {
    for (const std::uint8_t sample : {color.r, color.g, color.b}) colors.push_back(sample);
    alphas.push_back(color.a);
  }
  while (!alphas.empty() && alphas.back() == 255) alphas.pop_back();
  append_chunk(file, "PLTE", colors);
  if (!alphas.empty()) append_chunk(file, "tRNS", alphas);
}

Bytes start_file(Size size, ColorType type, const Palette& palette) {
  Bytes file = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  append_header(file, size, type);
  if (type == ColorType::indexed) append_palette(file, palette);
  return file;
}

/// For a frame that replaces the whole picture.
void append_frame_control(Bytes& file, std::uint32_t sequence, Size size, int duration_ms) {
  Bytes control;
  append_number(control, sequence);
  for (const int number : {size.w, size.h, 0, 0}) append_number(control, number);
  append_number(control, static_cast<std::uint32_t>(duration_ms) << 16 | 1000);  // a fraction of a second
  control.resize(control.size() + 2);                                            // not disposed of, not blended
  append_chunk(file, "fcTL", control);
}

/// `strip_frames` is 0 for a plain picture.
Bytes assemble_file(Size size, ColorType type, const Palette& palette, BytesView compressed, int strip_frames) {
  Bytes file = start_file(size, type, palette);
  if (strip_frames > 0) {
    Bytes record;
    for (const int number : {size.w, size.h, strip_frames}) append_number(record, number);
    append_chunk(file, png::strip_chunk, record);
  }
  constexpr std::size_t chunk_overhead = 12;
  file.reserve(file.size() + compressed.size() + 2 * chunk_overhead);
  append_chunk(file, "IDAT", compressed);
  append_chunk(file, "IEND", {});
  return file;
}

Bytes encode_still(ImageView image, int strip_frames) {
  assert(!image.empty());
  Scanlines scanlines = scanlines_of(image);
  Compressor compressor(scanlines.type == ColorType::indexed ? indexed_level : direct_level);
  const BytesView compressed = compressor.compress(scanlines.data);
  scanlines.data = Bytes();
  return assemble_file(image.size(), scanlines.type, scanlines.palette, compressed, strip_frames);
}

}  // namespace

Bytes encode_png(ImageView image) { return encode_still(image, 0); }

Bytes png::encode_animation(std::span<const Image> frames, std::span<const int> durations) {
  assert(durations.size() == frames.size());
  if (frames.size() == 1) return encode_png(frames.front());
  const Size size = frames.front().size();
  // The frames share one palette, which is that of them all in a column.
  Image column(size.w, size.h * static_cast<int>(frames.size()));
  for (int index = 0; index < std::ssize(frames); ++index) column.paste(frames[index], 0, index * size.h);
  std::optional<Scanlines> rows = indexed_scanlines(column);
  // No other filter leaves a frame's first row free of the frame before it.
  if (!rows) rows = direct_scanlines(column, ColorType::rgba, Filter::sub);

  Bytes file = start_file(size, rows->type, rows->palette);
  Bytes control;
  append_number(control, static_cast<std::uint32_t>(frames.size()));
  append_number(control, 0);  // plays for ever
  append_chunk(file, "acTL", control);
  Compressor compressor(indexed_level);
  const std::size_t frame_bytes = rows->data.size() / frames.size();
  std::uint32_t sequence = 0;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    append_frame_control(file, sequence++, size, durations[index]);
    Bytes data;
    if (index > 0) append_number(data, sequence++);
    const BytesView compressed = compressor.compress(BytesView(rows->data).subspan(index * frame_bytes, frame_bytes));
    data.insert(data.end(), compressed.begin(), compressed.end());
    append_chunk(file, index > 0 ? "fdAT" : "IDAT", data);
  }
  append_chunk(file, "IEND", {});
  return file;
}

Bytes png::encode_strip(std::vector<Image> frames) {
  const auto count = static_cast<int>(frames.size());
  if (indexed_scanlines(frames.front())) return encode_still(join_strip(std::exchange(frames, {})), count);

  const Size frame = frames.front().size();
  const ColorType type = std::ranges::all_of(frames, is_opaque) ? ColorType::rgb : ColorType::rgba;
  const Filter filter = best_filter(frames.front(), type);
  const std::size_t frame_bytes = static_cast<std::size_t>(frame.w) * channels_of(type);
  const std::size_t stride = 1 + frame_bytes * frames.size();
  // Left uninitialised, so that it takes up memory no faster than the frames give theirs back.
  auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(stride * frame.h);
  for (int y = 0; y < frame.h; ++y) rows[y * stride] = static_cast<std::uint8_t>(filter);
  Image left;
  for (std::size_t at = 0; at < frames.size(); ++at) {
    const Image pixels = std::move(frames[at]);
    filter_columns(pixels, left, type, filter, &rows[1 + at * frame_bytes], stride);
    left = Image(pixels.crop({frame.w - 1, 0, 1, frame.h}));
  }
  Compressor compressor(strip_level);
  const BytesView compressed = compressor.compress({rows.get(), stride * frame.h});
  rows.reset();
  return assemble_file({frame.w * count, frame.h}, type, {}, compressed, count);
}

}  // namespace kiln
