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
                                           {.finished = false},
                                           {.strip_background = true, .pockets = false, .finished = false},
                                           {.background = white, .pockets = true, .trim = true},
                                           {.frames = 2, .strip_background = true, .stabilize = true, .freeze = true}};
  for (const Image& sheet : odd_sheets()) {
    for (const CleanOptions& options : hints) expect_sound(sheet, options);
  }
}

}  // namespace
}  // namespace kiln::test
