#include "codec/gif_writer.h"

#include <gif_lib.h>

#include <array>
#include <memory>
#include <new>
#include <string_view>

#include "codec/reduce_colors.h"
#include "core/maths.h"

namespace kiln::codec {
namespace {

constexpr int table_bits = 8;
constexpr int table_size = 1 << table_bits;
constexpr int clear_index = 0;
/// In hundredths of a second. Browsers slow anything quicker to a tenth.
constexpr double shortest_delay = 2;
constexpr double longest_delay = 65'535;

/// An ordered dither, which keeps a shadow or a glow visible and holds still from frame to frame.
bool shows(Rgba pixel, int x, int y) {
  constexpr std::array<int, 16> order = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return pixel.a > 16 * order[y % 4 * 4 + x % 4] + 7;
}

/// Into memory, giflib can fail only by running out of it.
void check(int status) {
  if (status == GIF_ERROR) throw std::bad_alloc();
}

int append(GifFileType* gif, const GifByteType* data, int length) {
  auto& file = *static_cast<Bytes*>(gif->UserData);
  file.insert(file.end(), data, data + length);
  return length;
}

void put_screen(GifFileType* gif, Size size, const Palette& palette) {
  std::array<GifColorType, table_size> colors{};
  std::ranges::transform(palette, colors.begin() + clear_index + 1, [](Rgba color) {
    return GifColorType{color.r, color.g, color.b};
  });
  const ColorMapObject table{table_size, table_bits, false, colors.data()};
  EGifSetGifVersion(gif, true);
  check(EGifPutScreenDesc(gif, size.w, size.h, table_bits, clear_index, &table));
}

void put_endless_loop(GifFileType* gif) {
  constexpr std::string_view application = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever = {1, 0, 0};
  check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif, application.size(), application.data()));
  check(EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()));
  check(EGifPutExtensionTrailer(gif));
}

void put_frame(GifFileType* gif, const Image& frame, const ReducedColors& colors, int delay) {
  const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, delay, clear_index};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  check(EGifPutImageDesc(gif, 0, 0, frame.width(), frame.height(), false, nullptr));
  Bytes line(frame.width());
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      const Rgba pixel = frame.at(x, y);
      line[x] = shows(pixel, x, y) ? clear_index + 1 + colors.index_of(pixel) : clear_index;
    }
    check(EGifPutLine(gif, line.data(), frame.width()));
  }
}

}  // namespace

Bytes encode_gif(std::span<const Image> frames, double frames_per_second) {
  assert(frames_per_second > 0);
  return encode_gif(frames, std::vector(frames.size(), 1000 / frames_per_second));
}

Bytes encode_gif(std::span<const Image> frames, std::span<const double> durations) {
  assert(!frames.empty() && durations.size() == frames.size());
  const ReducedColors colors(frames, table_size - 1);
  Bytes file;
  const auto close = [](GifFileType* open) { EGifCloseFile(open, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&file, append, nullptr));
  if (!gif) throw std::bad_alloc();
  put_screen(gif.get(), frames.front().size(), colors.palette());
  put_endless_loop(gif.get());
  // Rounding each frame's end, not its length, keeps the whole loop at the rate that was asked for.
  int elapsed = 0;
  double exact_end = 0;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    exact_end += std::clamp(durations[index] / 10, shortest_delay, longest_delay);
    const int end = maths::round_to_int(exact_end);
    put_frame(gif.get(), frames[index], colors, end - elapsed);
    elapsed = end;
  }
  gif.reset();  // Writes the trailer.
  return file;
}

}  // namespace kiln::codec
