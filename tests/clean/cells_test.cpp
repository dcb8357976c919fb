#include "judge.h"

namespace kiln::test {
namespace {

struct Table {
  int columns = 4;
  int spacing = 0;
  int margin = 0;
  Size spare;
};

Image laid_out(const std::vector<Image>& cells, const Table& table) {
  const Size pitch{cells[0].width() + table.spacing, cells[0].height() + table.spacing};
  const int rows = (static_cast<int>(cells.size()) + table.columns - 1) / table.columns;
  Image sheet(table.columns * pitch.w - table.spacing + 2 * table.margin + table.spare.w,
              rows * pitch.h - table.spacing + 2 * table.margin + table.spare.h);
  for (int at = 0; at < std::ssize(cells); ++at) {
    sheet.paste(cells[at], table.margin + at % table.columns * pitch.w, table.margin + at / table.columns * pitch.h);
  }
  return sheet;
}

/// The body holds still from side to side, and bobs, while an arm reaches out.
std::vector<Image> attack(int count, Size cell = {48, 48}) {
  constexpr int rises[] = {0, 0, 1, 2, 2, 1};
  std::vector<Image> frames;
  frames.reserve(count);
  for (int at = 0; at < count; ++at) {
    frames.push_back(boxed(punching_knight(at * 3 % 11), cell, cell.w / 2 - 12, cell.h / 2 - 8 - rises[at % 6]));
  }
  return frames;
}

Image repeated(const Image& motif, int columns, int rows = 1) {
  return laid_out(copies(motif, columns * rows), {.columns = columns});
}

class Cells : public CleanTest {
 protected:
  void expect_cells(const Image& sheet, const std::vector<Image>& frames, const CleanOptions& options = {}) {
    const Cleaned cleaned = run(sheet, options);
    ASSERT_EQ(cleaned.frames.size(), frames.size());
    for (std::size_t at = 0; at < frames.size(); ++at) EXPECT_TRUE(same_pixels(cleaned.frames[at], frames[at])) << at;
    EXPECT_EQ(cleaned.warnings, std::vector<Diagnostic>{});
  }
};

TEST_F(Cells, SpacingAndMargins) {
  for (const Table table : {Table{4, 1}, {4, 2, 2}, {4, 0, 3}, {8, 4}, {8, 0, 2}, {2, 1, 1}}) {
    SCOPED_TRACE(testing::Message() << table.columns << " columns, " << table.spacing << ", " << table.margin);
    expect_cells(laid_out(attack(8), table), attack(8));
    expect_cells(laid_out(attack(8), table), attack(8), {.frames = 8});
  }
}

TEST_F(Cells, SpareCanvas) {
  for (const Size spare : {Size{64, 32}, {7, 0}, {20, 160}})
    expect_cells(laid_out(attack(8), {.spare = spare}), attack(8));
  expect_cells(laid_out(attack(4), {.spare = {64, 80}}), attack(4));
}

TEST_F(Cells, OddCells) {
  expect_cells(laid_out(attack(5, {37, 29}), {.columns = 5, .spare = {9, 0}}), attack(5, {37, 29}));
}

TEST_F(Cells, LastCellsEmpty) {
  expect_cells(laid_out(attack(7), {.columns = 8}), attack(7));
  expect_cells(laid_out(attack(6), {.columns = 4}), attack(6));
}

TEST_F(Cells, EmptyCellInTheMiddleIsAFrame) {
  std::vector frames = attack(6);
  frames[3] = Image(48, 48);
  expect_cells(join_strip(frames), frames);
}

TEST_F(Cells, CountMayTakeInEmptyCells) {
  std::vector frames = attack(7);
  frames.emplace_back(48, 48);
  expect_cells(join_strip(frames), frames, {.frames = 8});
}

TEST_F(Cells, GrowingEffectStaysAboutItsCentre) {
  std::vector<Image> frames;
  for (int radius = 3; radius < 16; radius += 2) {
    frames.push_back(boxed(haze(spark_yellow, radius - 1, radius), {32, 32}, 16 - radius, 16 - radius));
  }
  expect_cells(laid_out(frames, {.columns = 8}), frames);
}

TEST_F(Cells, ShotStaysInItsCastersCell) {
  std::vector<Image> frames;
  for (int at = 0; at < 5; ++at) {
    overlay(frames.emplace_back(boxed(knight(), {64, 32}, 6, 6)), haze(spark_yellow, 3, 4), 34 + 4 * at, 12);
  }
  expect_cells(join_strip(frames), frames);
}

TEST_F(Cells, FigureThatCrossesItsCellKeepsMoving) {
  std::vector<Image> frames;
  frames.reserve(4);
  for (int at = 0; at < 4; ++at) frames.push_back(boxed(knight(), {32, 32}, 4 + 2 * at, 6));
  expect_cells(join_strip(frames), frames);
}

TEST_F(Cells, RowOfLargerCells) {
  Image sheet(288, 144);
  sheet.paste(join_strip(attack(6)), 0, 0);
  sheet.paste(join_strip(attack(3, {96, 96})), 0, 48);
  std::vector frames = attack(6, {96, 96});
  std::ranges::copy(attack(3, {96, 96}), std::back_inserter(frames));
  expect_cells(sheet, frames);
  EXPECT_EQ(run(sheet).rows, (std::vector{6, 3}));
}

TEST_F(Cells, PosesSpacedByEyeAreLinedUpAndKeepTheirHeights) {
  Image sheet(190, 40);
  const std::vector frames = attack(5, {40, 40});
  constexpr int lefts[] = {0, 31, 77, 104, 150};
  for (int at = 0; at < 5; ++at) overlay(sheet, frames[at], lefts[at], 0);
  const Cleaned cleaned = run(sheet);
  ASSERT_TRUE(shows(cleaned, frames));
  for (int at = 1; at < 5; ++at) {
    const Rect moved = content_bounds(cleaned.frames[at]);
    EXPECT_EQ(moved.x, content_bounds(cleaned.frames[0]).x) << at;
    EXPECT_EQ(moved.y - content_bounds(cleaned.frames[0]).y,
              content_bounds(frames[at]).y - content_bounds(frames[0]).y);
  }
}

TEST_F(Cells, TrimKeepsEachDrawingsPlace) {
  const Cleaned cleaned = run(join_strip(attack(4)), {.trim = true});
  EXPECT_EQ(cleaned.frames[0].height(), 24);
  EXPECT_EQ(content_bounds(cleaned.frames[0]).y, 2);
  EXPECT_EQ(content_bounds(cleaned.frames[3]).y, 0);
}

TEST_F(Cells, OnePictureStaysOnePicture) {
  Image button(80, 24, tunic_blue);
  button.at(0, 0) = button.at(79, 0) = button.at(0, 23) = button.at(79, 23) = {};
  button.paste(Image(9, 8, white), 8, 8);
  Image post = boxed(Image(4, 16, outline), {16, 16}, 6, 0);
  post.paste(Image(16, 2, tunic_blue), 0, 5);
  Image net(8, 8);
  net.paste(Image(4, 4, white), 0, 0);
  net.paste(Image(4, 4, white), 4, 4);
  Image goal = repeated(net, 5, 8);
  goal.paste(Image(2, 64, outline), 38, 0);
  const Image dash = boxed(Image(10, 4, white), {16, 16}, 3, 6);
  const Image pip = boxed(haze(white, 4, 5), {16, 16}, 3, 3);
  for (const Image& art : {button, repeated(post, 6), goal, repeated(dash, 8), repeated(pip, 2, 2), repeated(pip, 3),
                           repeated(brick_tile(), 4)}) {
    expect_cells(art, {art});
  }
}

TEST_F(Cells, CloseCallIsKeptWholeAndNamesTheHint) {
  const std::vector frames = copies(boxed(knight(), {24, 24}, 4, 1), 4);
  const Cleaned cleaned = run(join_strip(frames));
  EXPECT_EQ(cleaned.frames.size(), 1);
  ASSERT_EQ(cleaned.warnings.size(), 1);
  EXPECT_EQ(cleaned.warnings[0].field, "frames");
  EXPECT_NE(cleaned.warnings[0].mend.find('4'), std::string::npos);
  expect_cells(join_strip(frames), frames, {.frames = 4});
  expect_cells(join_strip(frames), frames, {.several = true});
  expect_cells(join_strip(frames), {join_strip(frames)}, {.frames = 1});
}

TEST_F(Cells, OpaqueTilesAreCutByACount) {
  expect_cells(repeated(brick_tile(), 4), copies(brick_tile(), 4), {.frames = 4});
  expect_cells(repeated(brick_tile(), 2, 2), copies(brick_tile(), 4), {.frames = 4});
}

}  // namespace
}  // namespace kiln::test
