#include <gtest/gtest.h>

#include "core/pixel.h"
#include "draw/inks.h"
#include "draw/letters.h"

namespace kiln::test {
namespace {

TEST(Effects, RimLightFollowsTheLight) {
  const auto lit = [](RimLight rim) { return letters(Canvas({3, 3}).fill(Ink::team).rim_light(rim)); };
  EXPECT_EQ(lit({}), (Rows{"++#", "+#-", "#--"}));
  EXPECT_EQ(lit({.light = Ink::red, .dark = Ink::clear, .from = {0, 1}}), (Rows{"###", "###", "rrr"}));
}

TEST(Effects, OutlinesGoRoundTheDrawingButNotItsShadow) {
  Canvas dot({4, 4});
  dot.pixel(1, 1, Ink::team);
  EXPECT_EQ(letters(Canvas(dot).shadow({2, 2}).outline()), (Rows{".o..", "o#o.", ".o..", "...s"}));
  EXPECT_EQ(letters(Canvas(dot).outline(Ink::red, true)), (Rows{"rrr.", "r#r.", "rrr.", "...."}));
}

TEST(Effects, MirrorKeepsTheMiddleOfAnOddSize) {
  EXPECT_EQ(letters(Canvas({5, 1}).pixel(0, 0, Ink::team).rect({2, 0, 2, 1}, Ink::red).mirror()), Rows{"#.r.#"});
  EXPECT_EQ(letters(Canvas({1, 4}).pixel(0, 1, Ink::team).mirror(Mirror::top_to_bottom)), (Rows{".", "#", "#", "."}));
}

TEST(Effects, StampsFlipThenTurnAndSkipClearPixels) {
  const Canvas hook = Canvas({3, 2}).rect({0, 0, 3, 1}, Ink::team).pixel(0, 1, Ink::red);
  EXPECT_EQ(letters(Canvas({2, 3}).fill(Ink::night).stamp(hook, {}, {.quarters = 1})), (Rows{"r#", "o#", "o#"}));
  EXPECT_EQ(letters(Canvas({2, 3}).stamp(hook, {}, {.flip_x = true, .quarters = -1})), (Rows{"#r", "#.", "#."}));
  Canvas self = Canvas({4, 1}).pixel(0, 0, Ink::team);
  EXPECT_EQ(letters(self.stamp(self, {1, 0})), Rows{"##.."});
}

TEST(Effects, ALayerHasItsOwnEdgesAndCastsAShadow) {
  Canvas canvas = Canvas({6, 1}).rect({0, 0, 5, 1}, Ink::team);
  canvas.layer([&] { canvas.pixel(2, 0, Ink::red).outline().shadow({2, 0}); });
  EXPECT_EQ(letters(canvas), Rows{"#oro-s"});
}

TEST(Effects, InsideKeepsTheSilhouette) {
  Canvas canvas = Canvas({4, 1}).rect({1, 0, 2, 1}, Ink::team);
  canvas.inside([&] { canvas.rect({0, 0, 2, 1}, Ink::red); });
  EXPECT_EQ(letters(canvas), Rows{".r#."});
  EXPECT_EQ(letters(canvas.recolor(Ink::red, Ink::night)), Rows{".o#."});
}

TEST(Shades, EveryStepGoesTheRightWay) {
  const Palette palette = full_palette({});
  for (int index = index_of(Ink::black); index <= index_of(Ink::bronze); ++index) {
    const auto ink = static_cast<Ink>(index);
    EXPECT_EQ(luma(palette[index_of(lighter_than(ink, {}))]) > luma(palette[index]), ink != Ink::white) << index;
    EXPECT_EQ(luma(palette[index_of(darker_than(ink, {}))]) < luma(palette[index]), ink != Ink::black) << index;
  }
}

TEST(Shades, OwnColorsShadeWithinTheirHue) {
  const Palette own = {rgb(0x802020), rgb(0x30803a), rgb(0xc84a40), rgb(0x104018)};
  EXPECT_EQ(Canvas({1, 1}, own).fill(own_ink(0)).fill(Ink::lighter).get(0, 0), own_ink(2));
  EXPECT_EQ(Canvas({1, 1}, own).fill(own_ink(1)).fill(Ink::darker).get(0, 0), own_ink(3));
  EXPECT_EQ(Canvas({1, 1}, own).fill(own_ink(3)).fill(Ink::darker).get(0, 0), own_ink(3));
}

}  // namespace
}  // namespace kiln::test
