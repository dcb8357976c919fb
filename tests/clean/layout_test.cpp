#include "judge.h"
#include "spritekiln/random.h"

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

TEST_F(Layout, CutsCapesThatTouchInRunsOfUnequalLength) {
  const Image art = caped_knight();
  const Cleaned cleaned =
      run(paint({176, 30}, {{art, 3, 4}, {art, 34, 4}, {art, 65, 4}, {art, 104, 4}, {art, 135, 4}}));
  ASSERT_EQ(cleaned.frames.size(), 5);
  for (const Image& frame : cleaned.frames) EXPECT_NEAR(content_bounds(frame).w, 32, 1);
}

TEST_F(Layout, CutsBetweenDrawingsThoughALineWallsInTheMiddleOfOne) {
  Image plain = caped_knight();
  Image buckled = plain;
  const Point middle{plain.width() / 2, plain.height() * 2 / 3};
  buckled.paste(Image(7, 7, outline), middle.x - 3, middle.y - 3);
  buckled.paste(Image(3, 3, spark_yellow), middle.x - 1, middle.y - 1);
  const Cleaned cleaned = run(paint({140, 30}, {{plain, 3, 4}, {buckled, 34, 4}, {plain, 65, 4}, {buckled, 96, 4}}));
  ASSERT_EQ(cleaned.frames.size(), 4);
  for (const Image& frame : cleaned.frames) EXPECT_NEAR(content_bounds(frame).w, 32, 1);
}

TEST_F(Layout, WarnsWhereALanceReachesTheNextFigure) {
  Image lancer = boxed(knight(), {36, 22}, 0, 0);
  lancer.paste(Image(28, 2, spark_yellow), 8, 10);
  const Cleaned cleaned =
      run(paint({140, 30}, {{knight(), 3, 4}, {lancer, 37, 4}, {knight(), 70, 4}, {knight(), 105, 4}}));
  EXPECT_EQ(cleaned.frames.size(), 4);
  EXPECT_EQ(std::ranges::count(cleaned.warnings, "cut-off", &Diagnostic::rule), 1);
}

TEST_F(Layout, TheCornersOfARoundedTileAreNoArt) {
  Image sheet = paint({80, 80}, {{knight(), 32, 28}}, {flat(rgb(0xffc8c0)), 8});
  const int radius = sheet.width() / 5;
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) {
      const int dx = x - std::clamp(x, radius, sheet.width() - radius);
      const int dy = y - std::clamp(y, radius, sheet.height() - radius);
      if (dx * dx + dy * dy > radius * radius) sheet.at(x, y) = rgb(0xffffff);
    }
  }
  EXPECT_TRUE(shows(run(sheet), {knight()}));
}

TEST_F(Layout, CutsAGridWhoseDrawingsTouchBothWays) {
  std::vector<Placed> discs;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 4; ++column)
      discs.push_back({haze(rgb(0x508030 + (row + column) % 3 * 0x080400), 11, 12), 5.0 + column * 23, 5.0 + row * 23});
  }
  const Cleaned cleaned = run(paint({103, 80}, discs, {flat(key_magenta), 4}));
  EXPECT_EQ(cleaned.rows, (std::vector{4, 4, 4}));
}

TEST_F(Layout, AShotStaysWithItsCasterThoughItIsNearerToTheNext) {
  Image ball(6, 6, outline);
  ball.paste(Image(4, 4, spark_yellow), 1, 1);
  std::vector<Image> frames = copies(boxed(knight(), {56, 22}, 0, 0), 5);
  for (int at = 1; at < 5; ++at) frames[at].paste(ball, 10 + 10 * at, 8);
  const Image sheet = paint_strip(frames, {.pitch = 4});
  EXPECT_TRUE(shows(run(sheet), frames)) << "in even cells";
  Image wider = paint({480, 30}, {}, {.pitch = 4});
  wider.paste(sheet, 400, 0);
  EXPECT_TRUE(shows(run(wider), frames)) << "floating";
}

TEST_F(Layout, SmallLastFramesOfAnEffectAreFrames) {
  std::vector<Placed> puffs;
  for (const int radius : {14, 30, 44, 38, 26, 16, 9, 6}) {
    puffs.push_back(
        {haze(rgb(0xf08020), radius - 1, radius), 50.0 + 100.0 * std::ssize(puffs) - radius, 50.0 - radius});
  }
  EXPECT_EQ(run(paint({800, 100}, puffs, {flat(key_green), 1})).frames.size(), 8);
}

TEST_F(Layout, CellsOfNothingButSpecksAreFrames) {
  std::vector<Placed> specks;
  Random random(5);
  for (int cell = 0; cell < 16; ++cell) {
    for (int at = 0; at < 9; ++at) {
      const Point place{cell % 4 * 128 + at % 3 * 22, cell / 4 * 128 + at / 3 * 22};
      specks.push_back(
          {haze(db32[5 + cell], 4, 5), 34.0 + place.x + random.integer(-4, 4), 34.0 + place.y + random.integer(-4, 4)});
    }
  }
  EXPECT_EQ(run(paint({512, 512}, specks, {flat({}), 1}), {.finished = false}).rows, (std::vector{4, 4, 4, 4}));
}

TEST_F(Layout, RuledCellsOfAnyWidthEachHoldOne) {
  const std::vector art = {mushroom(), wheel(), knight(), wheel()};
  Image sheet = paint({110, 30}, {{art[0], 4, 6}, {art[1], 42, 6}, {art[2], 63, 4}, {art[3], 88, 6}}, {.pitch = 5});
  for (const int x : {150, 304, 415}) overlay(sheet, Image(3, sheet.height(), white), x, 0);
  EXPECT_TRUE(shows(run(sheet), art));
}

TEST_F(Layout, DropsCaptionPlatesAndSwatches) {
  Image plate(84, 22, rgb(0x102018));
  for (int x = 8; x < 76; x += 8) plate.paste(Image(3, 12, rgb(0x90e090)), x, 5);
  Image sheet = paint({90, 48}, {{knight(), 6, 12}, {knight(), 36, 12}, {knight(), 66, 12}}, {flat(rgb(0xf0e8d8))});
  overlay(sheet, plate, 30, 14);
  for (int at = 0; at < 5; ++at) overlay(sheet, Image(30, 30, db32[3 + 3 * at]), 40 + 40 * at, 260);
  EXPECT_TRUE(shows(run(sheet), copies(knight(), 3)));
}

TEST_F(Layout, ReportsItsReadingAndItsMargin) {
  const auto report = [&](const Image& sheet) { return run(sheet).report; };
  EXPECT_EQ(report(paint_strip({knight()})).reading, "picture");
  EXPECT_EQ(report(paint_rows(poses(6), {3, 3})).reading, "grid");
  EXPECT_EQ(report(paint_rows(poses(6), {3, 1, 2})).reading, "rows");
  EXPECT_EQ(report(paint({130, 30}, {{knight(), 2, 4}, {wheel(), 26, 4}, {mushroom(), 52, 4}})).reading, "objects");
  EXPECT_GT(report(paint_rows(poses(6), {3, 3})).margin, 3);
}

}  // namespace
}  // namespace kiln::test
