#include "judge.h"

namespace kiln::test {
namespace {

using Layout = CleanTest;

/// All different, so that a wrong order shows.
std::vector<Image> poses(int count) {
  std::vector<Image> frames;
  frames.reserve(count);
  for (int i = 0; i < count; ++i) frames.push_back(punching_knight(i + 1));
  return frames;
}

TEST_F(Layout, FindsStripsColumnsGridsAndRaggedRows) {
  for (const std::vector<int>& rows : {std::vector{6}, {1, 1, 1, 1, 1, 1}, {3, 3}, {3, 1, 2}}) {
    const Cleaned cleaned = run(paint_rows(poses(6), rows, {.pitch = 4.6}));
    EXPECT_TRUE(shows(cleaned, poses(6)));
    EXPECT_EQ(cleaned.rows, rows);
  }
}

TEST_F(Layout, FindsUnevenlySpacedFrames) {
  const auto art = poses(4);
  EXPECT_TRUE(shows(run(paint({130, 30}, {{art[0], 2, 4}, {art[1], 23, 4}, {art[2], 68, 4}, {art[3], 95, 4}})), art));
}

TEST_F(Layout, FindsAStripFloatingInALargerCanvas) {
  const auto art = poses(3);
  const Cleaned cleaned = run(paint({120, 120}, {{art[0], 30, 60}, {art[1], 55, 60}, {art[2], 80, 60}}));
  EXPECT_TRUE(shows(cleaned, art));
  EXPECT_LT(cleaned.frames[0].height(), 30);
}

TEST_F(Layout, CutsFramesThatTouch) {
  const Image art = knight();
  const Image sheet = paint({72, 30}, {{art, 4, 4}, {art, 20, 4}, {art, 36, 4}, {art, 52, 4}});
  EXPECT_TRUE(shows(run(sheet), copies(art, 4))) << "no hint";
  EXPECT_TRUE(shows(run(sheet, {.frames = 4}), copies(art, 4))) << "told the count";
}

TEST_F(Layout, CutsOnePairThatTouches) {
  const std::vector art = {knight(), punching_knight(6), knight(), knight()};
  EXPECT_TRUE(shows(run(paint({96, 30}, {{art[0], 4, 4}, {art[1], 27, 4}, {art[2], 50, 4}, {art[3], 73, 4}})), art));
}

TEST_F(Layout, SparksStayWithTheirCaster) {
  auto frames = copies(punching_knight(2), 4);
  frames[1].paste(Image(2, 2, spark_yellow), 21, 8);
  frames[2].paste(Image(2, 2, spark_yellow), 23, 5);
  frames[2].paste(Image(1, 1, spark_yellow), 21, 13);
  EXPECT_TRUE(shows(run(paint_strip(frames, {flat(key_magenta)})), frames));
}

TEST_F(Layout, DropsBordersAndGridLines) {
  for (const Rgba ink : {rgb(0x000000), white}) {
    for (const bool crisp : {false, true}) {
      Image sheet = paint_rows(poses(6), {3, 3}, {.pitch = 5, .crisp = crisp});
      for (int i = 0; i <= 3; ++i) overlay(sheet, Image(4, sheet.height(), ink), i * sheet.width() / 3 - 2, 0);
      for (int i = 0; i <= 2; ++i) overlay(sheet, Image(sheet.width(), 4, ink), 0, i * sheet.height() / 2 - 2);
      const Cleaned cleaned = run(sheet);
      EXPECT_TRUE(shows(cleaned, poses(6))) << to_hex(ink) << ", crisp " << crisp;
      EXPECT_GT(cleaned.report.lines, 0);
    }
  }
}

/// Rules a line `gap` image pixels left of each figure, and cuts the sheet so that the first line is its border.
Image ruled_beside(const std::vector<Image>& art, int pitch, const Image& line, int gap) {
  Image sheet = paint_rows(art, {2, 2}, {flat(rgb(0x8bcdee)), 1.0 * pitch});
  const int left = (4 + content_bounds(art[0]).x) * pitch - gap - line.width();
  for (const int x : {left, left + sheet.width() / 2}) overlay(sheet, line, x, 0);
  return Image(sheet.crop({left, 0, sheet.width() - left, sheet.height()}));
}

TEST_F(Layout, KeepsAnOutlineThatTouchesALineOrLiesJustBesideIt) {
  for (const Image& line : {Image(2, 300, rgb(0x000000)), Image(4, 300, rgb(0x000000)), Image(4, 300, white)}) {
    for (int gap = 0; gap <= 6; ++gap) {
      SCOPED_TRACE(testing::Message() << line.width() << " of " << to_hex(line.at(0, 0)) << ", gap " << gap);
      EXPECT_TRUE(shows(run(ruled_beside(poses(4), 3, line, gap)), poses(4)));
      EXPECT_TRUE(shows(run(sharpened(ruled_beside(poses(4), 5, line, gap))), poses(4)));
    }
  }
}

TEST_F(Layout, DropsAFaintLineWhoseBlurWidensHereAndThere) {
  const auto darkened = [](int by) { return Rgba{200, static_cast<std::uint8_t>(200 - by), 200, 255}; };
  Image sheet = paint_rows(poses(4), {2, 2}, {flat(darkened(0)), 5});
  const int x = sheet.width() / 2;
  overlay(sheet, Image(6, sheet.height(), darkened(50)), x, 0);
  for (int y = 20; y < sheet.height(); y += 60) {
    for (int out = 0; out < 3; ++out) overlay(sheet, Image(1, 24, darkened(46 - 10 * out)), x + 6 + out, y);
  }
  EXPECT_TRUE(shows(run(sheet), poses(4)));
}

TEST_F(Layout, DropsCaptions) {
  const Image word = picture({"###.##..#...###..#.", ".#..#.#.#...#...##.", ".#..#.#.#...##...#.",
                              ".#..#.#.#...#....#.", "###.##..###.###.###"},
                             {{'#', rgb(0x101010)}});
  const auto art = poses(3);
  Image sheet = paint({90, 38}, {{art[0], 6, 4}, {art[1], 36, 4}, {art[2], 66, 4}}, {flat(white)});
  for (int i = 0; i < 3; ++i) overlay(sheet, paint(word.size(), {{word}}, {flat({}), 3}), 62 + 192 * i, 190);
  const Cleaned cleaned = run(sheet);
  EXPECT_TRUE(shows(cleaned, art));
  EXPECT_EQ(cleaned.rows, std::vector{3});
  EXPECT_GT(cleaned.report.marks, 0);
}

}  // namespace
}  // namespace kiln::test
