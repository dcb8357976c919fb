#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cmath>

#include "draw/letters.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

Rows flipped(const Canvas& canvas, Turn turn) {
  return letters(Canvas(canvas.indices().size()).stamp(canvas, {}, turn));
}

TEST(Shapes, SmallCirclesLookDrawnByHand) {
  EXPECT_EQ(letters(Canvas({3, 3}).circle({1.5, 1.5}, 1.5, Ink::team)), (Rows{".#.", "###", ".#."}));
  EXPECT_EQ(letters(Canvas({4, 4}).circle({2, 2}, 2, Ink::team)), (Rows{".##.", "####", "####", ".##."}));
  EXPECT_EQ(letters(Canvas({7, 7}).circle({3.5, 3.5}, 3, Ink::team, 1)),
            (Rows{"..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###.."}));
}

TEST(Shapes, RectanglesRoundTheirCornersAndHollowOut) {
  EXPECT_EQ(letters(Canvas({5, 4}).round_rect({0, 0, 5, 4}, 1, Ink::team)), (Rows{".###.", "#####", "#####", ".###."}));
  EXPECT_EQ(letters(Canvas({6, 5}).rect({0, 0, 6, 5}, Ink::team, 2)),
            (Rows{"######", "######", "##..##", "######", "######"}));
  EXPECT_EQ(letters(Canvas({2, 1}).rect({1, 0, -1, 1}, Ink::team)), Rows{".."});
}

TEST(Shapes, RoundShapesAreSymmetricAndFillTheirBoxAtEverySize) {
  for (int w = 1; w <= 24; ++w) {
    for (int h = 1; h <= 24; ++h) {
      for (int border = 0; border <= 3; ++border) {
        SCOPED_TRACE(testing::Message() << w << "x" << h << " border " << border);
        for (const Canvas& shape : {Canvas({w, h}).ellipse({0, 0, w, h}, Ink::team, border),
                                    Canvas({w, h}).round_rect({0, 0, w, h}, 4, Ink::team, border)}) {
          ASSERT_EQ(letters(shape), flipped(shape, {.flip_x = true}));
          ASSERT_EQ(letters(shape), flipped(shape, {.flip_y = true}));
          ASSERT_EQ(letters(shape), flipped(shape, {.quarters = w == h ? 1 : 2}));
          ASSERT_EQ(shape.get(0, h / 2), Ink::team);
          ASSERT_EQ(shape.get(w / 2, 0), Ink::team);
        }
      }
    }
  }
}

TEST(Shapes, LinesStepEvenlyAndThicken) {
  EXPECT_EQ(letters(Canvas({6, 3}).line({0, 0}, {5, 2}, Ink::team)), (Rows{"##....", "..##..", "....##"}));
  EXPECT_EQ(letters(Canvas({4, 2}).line({1, 0}, {1, 1}, Ink::team, 3)), (Rows{"###.", "###."}));
}

TEST(Shapes, ALineIsTheSameFromEitherEndAndInAMirror) {
  for (int x = 0; x < 13; ++x) {
    for (int y = 0; y < 13; ++y) {
      const Canvas line = Canvas({13, 13}).line({4, 6}, {x, y}, Ink::team);
      ASSERT_EQ(letters(line), letters(Canvas({13, 13}).line({x, y}, {4, 6}, Ink::team)));
      ASSERT_EQ(flipped(line, {.flip_x = true}), letters(Canvas({13, 13}).line({8, 6}, {12 - x, y}, Ink::team)));
      ASSERT_EQ(std::ranges::count(line.indices().pixels(), static_cast<int>(Ink::team)),
                1 + std::max(std::abs(x - 4), std::abs(y - 6)));
    }
  }
}

TEST(Shapes, APolygonIncludesItsEdges) {
  const std::vector<Point> corners = {{3, 0}, {6, 3}, {0, 3}};
  EXPECT_EQ(letters(Canvas({7, 4}).polygon(corners, Ink::team)), (Rows{"...#...", "..###..", ".#####.", "#######"}));
  EXPECT_EQ(letters(Canvas({7, 4}).polygon(corners, Ink::team, 1)), (Rows{"...#...", "..#.#..", ".#...#.", "#######"}));
  const std::vector<Point> notched = {{0, 0}, {2, 2}, {4, 0}, {4, 3}, {0, 3}};
  EXPECT_EQ(letters(Canvas({5, 4}).polygon(notched, Ink::team)), (Rows{"#...#", "##.##", "#####", "#####"}));
}

/// Draws one shape of each kind by turns, moved by `shift`.
void draw_any(Canvas& canvas, int kind, Ink ink, int shift) {
  Random random(kind);
  const auto point = [&] { return Point{random.integer(-12, 24) + shift, random.integer(-12, 24) + shift}; };
  const std::vector<Point> corners = {point(), point(), point(), point(), point()};
  const Rect box{corners[0].x, corners[0].y, random.integer(0, 30), random.integer(0, 30)};
  const int border = random.integer(0, 3);
  if (kind % 5 == 0) canvas.line(corners[0], corners[1], ink, border + 1);
  if (kind % 5 == 1) canvas.ellipse(box, ink, border);
  if (kind % 5 == 2) canvas.round_rect(box, random.integer(0, 9), ink, border);
  if (kind % 5 == 3) canvas.polygon(corners, ink, border);
  if (kind % 5 == 4) canvas.stripes(box, {{ink, ink}, border + 1, -3, static_cast<kiln::Run>(random.integer(0, 3))});
}

TEST(Shapes, ClippingMovesNoPixelAndShadingTouchesEachOnce) {
  for (int kind = 0; kind < 1000; ++kind) {
    Canvas whole({80, 80});
    draw_any(whole.fill(Ink::team), kind, Ink::team_light, 20);
    Canvas clipped({12, 12});
    draw_any(clipped.fill(Ink::team), kind, Ink::lighter, 0);
    ASSERT_EQ(letters(clipped), letters(Canvas({12, 12}).stamp(whole, {-20, -20}))) << kind;
  }
}

TEST(Shapes, AbsurdCoordinatesAreClipped) {
  const Rows full = {"###", "###", "###"};
  EXPECT_EQ(letters(Canvas({3, 3}).line({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, Ink::team)),
            (Rows{"#..", ".#.", "..#"}));
  EXPECT_EQ(letters(Canvas({3, 3}).rect({-5, -5, INT_MAX, INT_MAX}, Ink::team)), full);
  EXPECT_EQ(letters(Canvas({3, 3}).circle({1, 1}, INFINITY, Ink::team)), full);
  const std::vector<Point> huge = {{INT_MIN, INT_MIN}, {INT_MAX, INT_MIN}, {0, INT_MAX}};
  EXPECT_EQ(letters(Canvas({3, 3}).polygon(huge, Ink::team)), full);

  Canvas canvas({3, 3});
  for (const int a : {INT_MIN, -1, 1, INT_MAX}) {
    for (const int b : {INT_MIN, -1, 1, INT_MAX}) {
      const Rect box{a, a, b, b};
      canvas.fill(Ink::team).ellipse(box, Ink::team, b).round_rect(box, b, Ink::team, a).dither(box, Ink::team, a);
      canvas.line({a, b}, {b, a}, Ink::team, b).polygon(huge, Ink::team, b).circle({1.0 * a, 1.0 * b}, b, Ink::team);
      canvas.stripes(box, {{Ink::team}, INT_MAX, a, kiln::Run::falling})
          .shadow({a, b})
          .stamp(canvas, {a, b}, {.quarters = b});
      EXPECT_EQ(letters(canvas), full);
    }
  }
}

TEST(Patterns, StripesRunFourWaysFromTheirBox) {
  const auto striped = [](kiln::Run run, int offset) {
    return letters(Canvas({5, 3}).stripes({1, 0, 4, 3}, {{Ink::team, Ink::red}, 2, offset, run}));
  };
  EXPECT_EQ(striped(kiln::Run::horizontal, 0), (Rows{".####", ".####", ".rrrr"}));
  EXPECT_EQ(striped(kiln::Run::horizontal, 1), (Rows{".rrrr", ".####", ".####"}));
  EXPECT_EQ(striped(kiln::Run::vertical, -1), (Rows{".#rr#", ".#rr#", ".#rr#"}));
  EXPECT_EQ(striped(kiln::Run::rising, 0), (Rows{".##rr", ".#rr#", ".rr##"}));
  EXPECT_EQ(striped(kiln::Run::falling, 0), (Rows{".#rr#", ".##rr", ".r##r"}));
}

TEST(Patterns, DitherCoversItsShare) {
  EXPECT_EQ(letters(Canvas({4, 2}).dither({0, 0, 4, 2}, Ink::team)), (Rows{"#.#.", ".#.#"}));
  for (int share = 0; share <= 16; ++share) {
    const Canvas canvas = Canvas({4, 4}).dither({0, 0, 4, 4}, Ink::team, share / 16.0);
    EXPECT_EQ(std::ranges::count(canvas.indices().pixels(), static_cast<int>(Ink::team)), share);
  }
}

}  // namespace
}  // namespace kiln::test
