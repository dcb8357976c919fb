#include <webp/decode.h>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec {

Result<Image> decode_webp(BytesView file) {
  constexpr std::uint64_t riff_header_length = 8;
  if (file.size() < riff_header_length + number_at(file, 4, 4, ByteOrder::little)) return fail_truncated("WebP");

  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(file.data(), file.size(), &features) != VP8_STATUS_OK) return fail_damaged("WebP", "bad header");
  if (features.has_animation != 0) return fail_animated("WebP");
  if (auto allowed = limits::check_image(features.width, features.height); !allowed) return fail(allowed.error());

  Image image(features.width, features.height);
  auto* samples = reinterpret_cast<std::uint8_t*>(image.row(0));
  const int stride = image.width() * static_cast<int>(sizeof(Rgba));
  if (WebPDecodeRGBAInto(file.data(), file.size(), samples, image.pixels().size_bytes(), stride) == nullptr) {
    return fail_damaged("WebP", "bad image data");
  }
  return image;
}

}  // namespace kiln::codec
