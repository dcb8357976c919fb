#include <libdeflate.h>
#include <png.h>

#include "codec/plain_png.h"
#include "codec/samples.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

/// Random samples, with a gamma that a reader must not apply.
Bytes random_png(int type, int depth, int interlace, bool with_transparency) {
  constexpr int side = 13;
  Bytes file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t length) {
    std::copy_n(data, length, std::back_inserter(*static_cast<Bytes*>(png_get_io_ptr(writer))));
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, side, side, depth, type, interlace, 0, 0);
  png_set_gAMA(png, info, 2.5);
  Image samples = noise(256, side, type * 100 + depth);
  std::fill_n(samples.row(2), 2, Rgba{});  // Matches the transparent key.
  auto* spare = reinterpret_cast<png_bytep>(samples.row(side - 1));
  if (type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, reinterpret_cast<png_colorp>(spare), 1 << depth);
  png_color_16 key{};
  if (with_transparency) png_set_tRNS(png, info, spare, type == PNG_COLOR_TYPE_PALETTE ? (1 << depth) - 1 : 1, &key);
  std::vector<png_bytep> rows(side);
  for (int y = 0; y < side; ++y) rows[y] = reinterpret_cast<png_bytep>(samples.row(y));
  png_set_rows(png, info, rows.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

void put_number(Bytes& file, std::size_t offset, std::uint32_t value) {
  for (int byte = 0; byte < 4; ++byte) file[offset + byte] = value >> (24 - 8 * byte);
}

Bytes png_that_claims(std::uint32_t width, std::uint32_t height) {
  Bytes file = encode_png(noise(2, 2));
  put_number(file, 16, width);
  put_number(file, 20, height);
  put_number(file, 29, libdeflate_crc32(0, &file[12], 17));
  return file;
}

TEST(DecodePng, GivesTheStoredSamplesOfEveryTypeAndDepth) {
  const std::map<int, std::vector<int>> depths = {{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                  {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                  {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                  {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                  {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  for (const auto& [type, allowed] : depths) {
    for (const int depth : allowed) {
      for (const int variant : {0, 1, 2, 3}) {
        const bool keyed = variant >= 2 && (type & PNG_COLOR_MASK_ALPHA) == 0;
        const Bytes file = random_png(type, depth, variant % 2, keyed);
        EXPECT_EQ(decoded(file), read_png_plainly(file)) << type << ' ' << depth << ' ' << variant;
      }
    }
  }
}

TEST(DecodePng, RefusesEveryTruncation) { expect_every_cut_refused(encode_png(noise(9, 9))); }

TEST(DecodePng, RefusesAnyChangedByte) {
  const Bytes whole = encode_png(noise(5, 5));
  for (std::size_t index = 0; index < whole.size(); ++index) {
    Bytes file = whole;
    file[index] ^= 0x10;
    EXPECT_NE(refusal_of(file), "accepted") << index;
  }
}

TEST(DecodePng, RefusesTooFewRows) { EXPECT_THAT(refusal_of(png_that_claims(2, 3)), HasSubstr("damaged")); }

TEST(DecodePng, NamesTheLimits) {
  EXPECT_THAT(refusal_of(png_that_claims(65'536, 1)), HasSubstr("65,535 pixels a side"));
  EXPECT_THAT(refusal_of(png_that_claims(0x7FFF'FFFF, 0x7FFF'FFFF)), HasSubstr("65,535 pixels a side"));
  EXPECT_THAT(refusal_of(png_that_claims(10'001, 10'000)), HasSubstr("100 megapixels"));
  EXPECT_EQ(decoded(encode_png(Image(65'535, 1))).width(), 65'535);
}

TEST(DecodePng, NamesAnAnimation) {
  Bytes chunk = bytes_of("....acTL............");
  put_number(chunk, 0, 8);
  put_number(chunk, 8, 2);
  put_number(chunk, 16, libdeflate_crc32(0, &chunk[4], 12));
  Bytes file = encode_png(noise(2, 2));
  file.insert(file.begin() + 33, chunk.begin(), chunk.end());
  EXPECT_THAT(refusal_of(file), HasSubstr("animated PNG"));
}

TEST(DecodePng, ReadsPngSuiteAndRefusesItsInvalidFiles) {
  SKIP_WITHOUT_CORPUS();
  int valid = 0;
  int invalid = 0;
  for (const auto& entry : std::filesystem::directory_iterator(corpus_dir() / "formats/pngsuite")) {
    if (entry.path().extension() != ".png") continue;
    SCOPED_TRACE(entry.path());
    const Bytes file = read_bytes(entry.path());
    if (entry.path().filename().string().starts_with('x')) {
      EXPECT_NE(refusal_of(file), "accepted");
      ++invalid;
    } else {
      EXPECT_EQ(decoded(file), read_png_plainly(file));
      ++valid;
    }
  }
  EXPECT_GE(valid, 160);
  EXPECT_GE(invalid, 14);
}

}  // namespace
}  // namespace kiln::test
