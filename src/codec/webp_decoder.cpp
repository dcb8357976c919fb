#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "codec/orientation.h"
#include "codec/playback.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

Result<Clip> decode_animation(BytesView file) {
  const WebPData data{file.data(), file.size()};
  // The decoder allocates its canvases as it opens, so the sizes are read apart.
  const Owned<WebPDemuxer> chunks(WebPDemux(&data), WebPDemuxDelete);
  if (!chunks) return fail_damaged("WebP", "bad frame headers");
  const auto feature = [&](WebPFormatFeature name) { return static_cast<int>(WebPDemuxGetI(chunks.get(), name)); };
  const Size size{feature(WEBP_FF_CANVAS_WIDTH), feature(WEBP_FF_CANVAS_HEIGHT)};
  const int count = feature(WEBP_FF_FRAME_COUNT);
  if (auto allowed = check_clip(size.w, size.h, count); !allowed) return fail(allowed.error());

  const Owned<WebPAnimDecoder> decoder(WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  if (!decoder) return fail_damaged("WebP", "bad frame headers");
  std::vector<Image> frames;
  std::vector<int> delays;
  for (std::uint32_t start = 0; std::ssize(frames) < count;) {
    std::uint8_t* samples = nullptr;
    int end = 0;
    if (WebPAnimDecoderGetNext(decoder.get(), &samples, &end) == 0) return fail_damaged("WebP", "bad image data");
    frames.emplace_back(ImageView(reinterpret_cast<const Rgba*>(samples), size.w, size.h, size.w));
    delays.push_back(static_cast<int>(end - start));  // unsigned, since the sum of long delays can wrap
    start = end;
  }
  return web_clip(std::move(frames), std::move(delays), feature(WEBP_FF_LOOP_COUNT));
}

Result<Clip> decode_stored(BytesView file) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(file.data(), file.size(), &features) != VP8_STATUS_OK) return fail_damaged("WebP", "bad header");
  if (features.has_animation != 0) return decode_animation(file);
  if (auto allowed = limits::check_image(features.width, features.height); !allowed) return fail(allowed.error());

  Image image(features.width, features.height);
  auto* samples = reinterpret_cast<std::uint8_t*>(image.row(0));
  const int stride = image.width() * static_cast<int>(sizeof(Rgba));
  if (WebPDecodeRGBAInto(file.data(), file.size(), samples, image.pixels().size_bytes(), stride) == nullptr) {
    return fail_damaged("WebP", "bad image data");
  }
  return still_clip(std::move(image));
}

Orientation webp_orientation(BytesView file) {
  const WebPData data{file.data(), file.size()};
  const Owned<WebPDemuxer> chunks(WebPDemux(&data), WebPDemuxDelete);
  WebPChunkIterator exif{};
  if (!chunks || WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif) == 0) return {};
  const BytesView block(exif.chunk.bytes, exif.chunk.size);
  WebPDemuxReleaseChunkIterator(&exif);
  return exif_orientation(block).value_or(Orientation{});
}

}  // namespace

Result<Clip> decode_webp(BytesView file) {
  constexpr std::uint64_t riff_header_length = 8;
  if (file.size() < riff_header_length + number_at(file, 4, 4, ByteOrder::little)) return fail_truncated("WebP");
  Result<Clip> clip = decode_stored(file);
  if (clip) webp_orientation(file).turn(clip->frames);
  return clip;
}

}  // namespace kiln::codec
