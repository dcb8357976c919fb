#include "codec/bytes.h"
#include "codec/decoders.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kiln;
  const BytesView file(data, size);
  const auto word = [&](std::size_t offset) -> std::int64_t {
    return codec::number_at(file, offset, 2, codec::ByteOrder::little);
  };
  // Large canvases within the limit are only slow.
  const std::int64_t pixels = word(6) * word(8) * word(10);
  if (!codec::is_aseprite(file) || (pixels > 100'000 && pixels <= 100'000'000)) return 0;
  const Result<Clip> clip = decode_clip(file);
  if (!fuzz::accepted(clip)) return 0;
  for (const Image& frame : clip->frames) fuzz::require(frame.size() == clip->frames[0].size());
  for (const Animation& animation : clip->animations) {
    fuzz::require(!animation.frames.empty() && animation.frames.size() == animation.durations.size());
    for (const int frame : animation.frames) fuzz::require(frame >= 0 && frame < std::ssize(clip->frames));
  }
  return 0;
}
