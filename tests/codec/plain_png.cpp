#include "codec/plain_png.h"

#include <libdeflate.h>

#include <array>
#include <map>
#include <string>

#include "codec/bytes.h"

namespace kiln::test {
namespace {

std::uint32_t big_endian(BytesView bytes, std::size_t offset, std::size_t length) {
  return codec::number_at(bytes, offset, length, codec::ByteOrder::big);
}

struct Png {
  std::map<std::string, Bytes> chunks;
  int depth = 0;
  int type = 0;
  int channels = 0;

  explicit Png(BytesView file) {
    for (std::size_t at = 8; at < file.size(); at += 12 + big_endian(file, at, 4)) {
      const BytesView data = file.subspan(at + 8, big_endian(file, at, 4));
      Bytes& joined = chunks[std::string(codec::as_text(file.subspan(at + 4, 4)))];
      joined.insert(joined.end(), data.begin(), data.end());
    }
    depth = chunks["IHDR"][8];
    type = chunks["IHDR"][9];
    channels = std::array{1, 0, 3, 1, 2, 0, 4}[type];
  }

  [[nodiscard]] int sample(const Bytes& row, int index) const {
    if (depth == 16) return static_cast<int>(big_endian(row, 2 * index, 2));
    return row[index * depth / 8] >> (8 - depth - index * depth % 8) & ((1 << depth) - 1);
  }

  Rgba pixel(const Bytes& row, int x) {
    const Bytes& clear = chunks["tRNS"];
    if (type == 3) {
      const int index = sample(row, x);
      Rgba color = rgb(big_endian(chunks["PLTE"], 3 * index, 3));
      if (index < std::ssize(clear)) color.a = clear[index];
      return color;
    }
    const int top = (1 << depth) - 1;
    std::array<std::uint8_t, 4> value{};
    bool keyed = !clear.empty();
    for (int channel = 0; channel < channels; ++channel) {
      const int stored = sample(row, x * channels + channel);
      keyed = keyed && stored == big_endian(clear, 2 * channel, 2);
      value[channel] = (stored * 255 + top / 2) / top;
    }
    const std::uint8_t alpha = channels % 2 == 0 ? value[channels - 1] : (keyed ? 0 : 255);
    return channels < 3 ? Rgba{value[0], value[0], value[0], alpha} : Rgba{value[0], value[1], value[2], alpha};
  }
};

/// Turns `row` from the row above into the next one.
void unfilter(const std::uint8_t* line, int step, Bytes& row) {
  const Bytes above = row;
  for (int i = 0; i < std::ssize(row); ++i) {
    const int a = i < step ? 0 : row[i - step];
    const int b = above[i];
    const int c = i < step ? 0 : above[i - step];
    const int paeth = std::min({a, b, c}, [p = a + b - c](int u, int v) { return std::abs(p - u) < std::abs(p - v); });
    row[i] = line[1 + i] + std::array{0, a, b, (a + b) / 2, paeth}[line[0]];
  }
}

}  // namespace

Image read_png_plainly(BytesView file) {
  Png png(file);
  const Bytes& header = png.chunks["IHDR"];
  Image image(static_cast<int>(big_endian(header, 0, 4)), static_cast<int>(big_endian(header, 4, 4)));

  Bytes lines(image.pixels().size() * 9);
  std::size_t length = 0;
  libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
  const Bytes& packed = png.chunks["IDAT"];
  libdeflate_zlib_decompress(inflater, packed.data(), packed.size(), lines.data(), lines.size(), &length);
  libdeflate_free_decompressor(inflater);

  // Each pass starts at (x, y) and steps by (w, h).
  std::vector<Rect> passes = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                              {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
  if (header[12] == 0) passes.assign(1, {0, 0, 1, 1});
  const int pixel_bits = png.depth * png.channels;
  const std::uint8_t* line = lines.data();
  for (const Rect pass : passes) {
    const int columns = (image.width() - pass.x + pass.w - 1) / pass.w;
    Bytes row((columns * pixel_bits + 7) / 8);
    for (int y = pass.y; y < image.height() && columns > 0; y += pass.h, line += 1 + row.size()) {
      unfilter(line, (pixel_bits + 7) / 8, row);
      for (int x = 0; x < columns; ++x) image.at(pass.x + x * pass.w, y) = png.pixel(row, x);
    }
  }
  return image;
}

}  // namespace kiln::test
