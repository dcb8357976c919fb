#include "clean/compare_rows.h"
#include "clean/distance_row.h"
#include "judge.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

/// Either equal frames that the rows account for, or an error that says what to do.
void expect_sound(const Image& sheet, const CleanOptions& options) {
  SCOPED_TRACE(testing::PrintToString(sheet.size()));
  const Result<Cleaned> cleaned = clean(sheet, options);
  if (!cleaned) {
    EXPECT_FALSE(cleaned.error().cause.empty() || cleaned.error().mend.empty());
    return;
  }
  ASSERT_FALSE(cleaned->frames.empty());
  int in_rows = 0;
  for (const int count : cleaned->rows) in_rows += count;
  EXPECT_EQ(cleaned->frames.size(), in_rows);
  EXPECT_EQ(in_rows, options.frames.value_or(in_rows));
  const Size first = cleaned->frames[0].size();
  EXPECT_GT(first.area(), 0);
  for (const Image& frame : cleaned->frames) {
    EXPECT_EQ(frame.size(), (Size{options.width.value_or(first.w), options.height.value_or(first.h)}));
  }
}

std::vector<Image> odd_sheets() {
  std::vector<Image> sheets;
  for (const Size size : {Size{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 3}, {5, 4}, {1, 300}, {300, 2}, {17, 9}, {70, 65}}) {
    Image dot(size, key_green);
    dot.at(size.w / 2, size.h / 2) = outline;
    sheets.insert(sheets.end(), {noise(size.w, size.h), made_opaque(noise(size.w, size.h)), Image(size),
                                 Image(size, white), dot, paint(size, {}, {checker(2), 1})});
  }
  return sheets;
}

TEST(AnyPixels, AreSafeWithNoHints) {
  for (const Image& sheet : odd_sheets()) expect_sound(sheet, {});
}

TEST(AnyPixels, AreSafeWithHints) {
  const std::vector<CleanOptions> hints = {{.frames = 3},
                                           {.frames = 2, .strip = true},
                                           {.width = 1, .height = 1},
                                           {.width = 9, .height = 40, .stretch = true},
                                           {.pitch = 2.5, .colors = 1},
                                           {.pitch = 90},
                                           {.background = white, .pockets = true, .trim = true},
                                           {.frames = 2, .strip_background = true, .stabilize = true, .freeze = true}};
  for (const Image& sheet : odd_sheets()) {
    for (const CleanOptions& options : hints) expect_sound(sheet, options);
  }
}

TEST(DistanceRow, AgreesWithThePlainLoop) {
  for (const int count : {1, 3, 4, 15, 16, 17, 63, 64, 65, 5'000}) {
    const Image pixels = noise(count, 1, 1);
    const Image dark = noise(count, 1, 2);
    for (const Image& light : {noise(count, 1, 3), dark, Image(count, 1, white)}) {
      // One more than is written, to catch an overrun.
      Bytes fast(count + 1, 77);
      Bytes plain = fast;
      cleaning::distance_row(pixels.row(0), dark.row(0), light.row(0), count, fast.data());
      cleaning::distance_row_plain(pixels.row(0), dark.row(0), light.row(0), count, plain.data());
      ASSERT_EQ(fast, plain) << count;
    }
  }
}

TEST(CompareRows, FastKernelsMatchTheirPlainLoops) {
  Random random(5U);
  for (int count = 0; count < 70; ++count) {
    std::vector<Rgba> a(count);
    std::vector<Rgba> b(count);
    for (int x = 0; x < count; ++x) {
      a[x] = std::bit_cast<Rgba>(random.next_bits());
      // Half are near their partners, where agreement is more than its floor.
      b[x] = std::bit_cast<Rgba>(x % 2 == 0 ? random.next_bits() : bits_of(a[x]) ^ (random.next_bits() & 0x1f1f1f1f));
    }
    Bytes fast(count);
    Bytes plain(count);
    cleaning::difference_row(a.data(), b.data(), count, fast.data());
    cleaning::difference_row_plain(a.data(), b.data(), count, plain.data());
    EXPECT_EQ(fast, plain);
    EXPECT_EQ(cleaning::agreement_row(a.data(), b.data(), count),
              cleaning::agreement_row_plain(a.data(), b.data(), count));
  }
}

}  // namespace
}  // namespace kiln::test
