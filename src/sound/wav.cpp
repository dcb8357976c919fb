#include <string_view>

#include "spritekiln/sound.h"

namespace kiln {
namespace {

void put(Bytes& out, int length, std::initializer_list<std::int64_t> values) {
  for (const std::int64_t value : values) {
    for (int byte = 0; byte < length; ++byte) out.push_back(static_cast<std::uint8_t>(value >> 8 * byte));
  }
}

void put(Bytes& out, std::string_view tag) {
  for (const char letter : tag) out.push_back(letter);
}

}  // namespace

Bytes encode_wav(const Sound& sound) {
  constexpr int format_length = 16;
  constexpr int sampler_length = 60;
  const std::int64_t count = std::ssize(sound.samples);
  Bytes file;
  put(file, "RIFF");
  put(file, 4, {4 + 8 + format_length + 8 + 2 * count + (sound.loop ? 8 + sampler_length : 0)});
  put(file, "WAVEfmt ");
  put(file, 4, {format_length});
  put(file, 2, {1, 1});  // whole numbers, in one channel
  put(file, 4, {sound.rate, 2 * sound.rate});
  put(file, 2, {2, 16});
  put(file, "data");
  put(file, 4, {2 * count});
  for (const std::int16_t sample : sound.samples) put(file, 2, {sample});
  if (!sound.loop) return file;
  put(file, "smpl");
  put(file, 4, {sampler_length, 0, 0, 1'000'000'000 / sound.rate, 60, 0, 0, 0, 1, 0});  // middle C, with one loop
  put(file, 4, {0, 0, 0, count - 1, 0, 0});                                             // forwards over all, for ever
  return file;
}

}  // namespace kiln
