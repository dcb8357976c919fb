// What a PNG or a WebP holds besides its pixels.
#include <libdeflate.h>
#include <webp/encode.h>

#include "codec/bytes.h"
#include "codec/exif_samples.h"
#include "codec/samples.h"

namespace kiln::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::string little_endian(std::size_t value, int length) {
  std::string text;
  for (int byte = 0; byte < length; ++byte) text += static_cast<char>(value >> 8 * byte);
  return text;
}

std::string big_endian(std::size_t value) {
  const std::string text = little_endian(value, 4);
  return {text.rbegin(), text.rend()};
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string with_wrong_crc(std::string chunk) {
  chunk.back() ^= 1;
  return chunk;
}

/// The rows of an RGB PNG.
std::string deflated(const Image& image) {
  std::string rows;
  for (int y = 0; y < image.height(); ++y) {
    rows += '\0';
    for (int x = 0; x < image.width(); ++x) rows.append(reinterpret_cast<const char*>(&image.at(x, y)), 3);
  }
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
  std::string packed(libdeflate_zlib_compress_bound(compressor, rows.size()), '\0');
  packed.resize(libdeflate_zlib_compress(compressor, rows.data(), rows.size(), packed.data(), packed.size()));
  libdeflate_free_compressor(compressor);
  return packed;
}

/// Animated if there are several frames. The chunks in `early` come before the pixels, and those in `late` after.
Bytes png_of(const std::vector<Image>& frames, const std::string& early, const std::string& late = "") {
  const std::string size = big_endian(frames[0].width()) + big_endian(frames[0].height());
  std::string file = "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", size + "\x08\x02\0\0\0"s) + early;
  if (frames.size() > 1) file += png_chunk("acTL", big_endian(frames.size()) + big_endian(0));
  int sequence = 0;
  for (const Image& frame : frames) {
    if (frames.size() > 1) file += png_chunk("fcTL", big_endian(sequence++) + size + std::string(14, '\0'));
    file += &frame == frames.data() ? png_chunk("IDAT", deflated(frame))
                                    : png_chunk("fdAT", big_endian(sequence++) + deflated(frame));
  }
  return bytes_of(file + late + png_chunk("IEND", ""));
}

std::string riff_chunk(const std::string& type, const std::string& data) {
  return type + little_endian(data.size(), 4) + data + std::string(data.size() % 2, '\0');
}

std::string lossless_chunk(const Image& image) {
  std::uint8_t* file = nullptr;
  const std::size_t length =
      WebPEncodeLosslessRGBA(&image.row(0)->r, image.width(), image.height(), 4 * image.width(), &file);
  std::string chunk(codec::as_text({file, length}).substr(12));
  WebPFree(file);
  return chunk;
}

Bytes webp_of(const std::vector<Image>& frames, const std::string& exif) {
  const bool animated = frames.size() > 1;
  const std::string size = little_endian(frames[0].width() - 1, 3) + little_endian(frames[0].height() - 1, 3);
  std::string body = "WEBP" + riff_chunk("VP8X", little_endian(animated ? 0x0A : 0x08, 4) + size);
  if (animated) body += riff_chunk("ANIM", std::string(6, '\0'));
  const std::string placement = std::string(6, '\0') + size + little_endian(100, 4);
  for (const Image& frame : frames) {
    body += animated ? riff_chunk("ANMF", placement + lossless_chunk(frame)) : lossless_chunk(frame);
  }
  return bytes_of(riff_chunk("RIFF", body + riff_chunk("EXIF", exif)));
}

std::vector<Image> quiet_frames(BytesView file) {
  const Result<Clip> clip = decode_clip(file);
  EXPECT_TRUE(clip && clip->warnings.empty());
  return clip.value_or(Clip{}).frames;
}

/// A still picture, and an animation.
std::vector<std::vector<Image>> footage() { return {{gradient(7, 4)}, {gradient(7, 4), upright(gradient(4, 7), 6)}}; }

TEST(PngMetadata, AWrongCrcIsPassedOverWhereNoPixelDependsOnIt) {
  for (const std::vector<Image>& frames : footage()) {
    for (const char* type : {"tEXt", "zTXt", "iTXt", "iCCP", "pHYs", "tIME", "gAMA", "eXIf", "prVt"}) {
      const std::string chunk = with_wrong_crc(png_chunk(type, "Comment\0edited"s));
      EXPECT_EQ(quiet_frames(png_of(frames, chunk)), frames) << type;
      EXPECT_EQ(quiet_frames(png_of(frames, "", chunk)), frames) << type;
    }
  }
}

TEST(PngMetadata, AnyChangedByteOfPixelsTransparencyOrAnimationIsRefused) {
  for (const std::vector<Image>& frames : footage()) {
    const Bytes whole = png_of(frames, png_chunk("tRNS", "\0\0\0\0\0\x3C"s));
    EXPECT_EQ(quiet_frames(whole).at(0).at(0, 0).a, 0);
    for (std::size_t index = 0; index < whole.size(); ++index) {
      for (const int bit : {0x01, 0x20}) {
        Bytes file = whole;
        file[index] ^= bit;
        EXPECT_FALSE(decode_clip(file)) << index << ' ' << bit;
      }
    }
  }
}

TEST(Orientation, TurnsEveryFrameOfAPngOrAWebp) {
  for (const std::vector<Image>& frames : footage()) {
    for (int value = 1; value <= 8; ++value) {
      SCOPED_TRACE(value);
      std::vector<Image> wanted = frames;
      for (Image& frame : wanted) frame = upright(frame, value);
      for (const std::string& exif : {exif_with(value, true).substr(6), exif_with(value, false)}) {
        EXPECT_EQ(quiet_frames(png_of(frames, png_chunk("eXIf", exif))), wanted);
        EXPECT_EQ(quiet_frames(png_of(frames, "", png_chunk("eXIf", exif))), wanted);
        EXPECT_EQ(quiet_frames(webp_of(frames, exif)), wanted);
      }
    }
  }
}

TEST(Orientation, IsNotFollowedWhenItsChunkIsDamaged) {
  const Image stored = gradient(7, 4);
  const auto clip = decode_clip(png_of({stored}, with_wrong_crc(png_chunk("eXIf", exif_with(6, true).substr(6)))));
  ASSERT_OK(clip);
  EXPECT_THAT(clip->frames, ElementsAre(stored));
  EXPECT_THAT(clip->warnings, ElementsAre(testing::Field(&Diagnostic::cause, HasSubstr("not turned"))));
}

}  // namespace
}  // namespace kiln::test
