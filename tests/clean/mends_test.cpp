#include "audit/acceptance.h"
#include "judge.h"

namespace kiln::test {
namespace {

using Mends = CleanTest;

/// The middle of an art pixel of the first drawing of a strip at a pitch of 8.
Point in_first(int x, int y) { return {(4 + x) * 8 + 4, (4 + y) * 8 + 4}; }

TEST_F(Mends, KeepFillsOneGapAndNoOther) {
  const Cleaned cleaned = run(paint_strip({wheel()}, {.pitch = 8}), {.keep = {in_first(5, 5)}});
  EXPECT_LE(channel_distance(cleaned.frames[0].at(5, 5), key_green), 24);
  EXPECT_EQ(cleaned.frames[0].at(5, 5).a, 255);
  EXPECT_EQ(cleaned.frames[0].at(11, 5).a, 0);
}

TEST_F(Mends, KeepTakesPaleArtAsFarAsTheBreakInItsOutline) {
  Image art = mushroom();
  art = boxed(art, {art.width() + 14, art.height()}, 0, 0);
  art.paste(Image(13, 12, outline), art.width() - 14, 2);
  art.paste(Image(11, 10), art.width() - 13, 3);
  art.paste(Image(1, 2), art.width() - 2, 7);
  const Image frame = run(paint_strip({art}, {.pitch = 8}), {.keep = {in_first(art.width() - 8, 8)}}).frames[0];
  EXPECT_NEAR(count_near(frame, key_green), 11 * 10, 3);
}

TEST_F(Mends, KeepInTheOpenKeepsNothingAndSaysSo) {
  const Cleaned cleaned = run(paint_strip({knight()}), {.keep = {{3, 3}}});
  EXPECT_TRUE(shows(cleaned, {knight()}));
  ASSERT_EQ(cleaned.warnings.size(), 1);
  EXPECT_EQ(cleaned.warnings[0].field, "keep");
}

TEST_F(Mends, KeepSavesWhatWouldGoAsASpeckOrAMark) {
  Image sheet = paint({60, 60}, {{knight(), 4, 4}}, {.pitch = 8});
  overlay(sheet, Image(8, 8, spark_yellow), 456, 456);
  EXPECT_EQ(count_near(run(sheet).frames[0], spark_yellow), count_near(knight(), spark_yellow));
  EXPECT_GT(count_near(run(sheet, {.keep = {{460, 460}}}).frames[0], spark_yellow), count_near(knight(), spark_yellow));
}

TEST_F(Mends, KeepBringsBackWhatWentAsALineOrAsBlur) {
  for (const Ground& ground : {flat(key_green), flat({})}) {
    Image sheet = paint_strip(copies(knight(), 2), {ground, 8});
    const Point pole{sheet.width() / 2, 100};
    overlay(sheet, Image(3, sheet.height(), outline), pole.x - 1, 0);
    const auto at_pole = [&](CleanOptions mends) {
      mends.keep_matte = true;
      mends.finished = false;
      return run(sheet, mends).matte.at(pole.x, pole.y);
    };
    EXPECT_EQ(at_pole({}).a, 0);
    EXPECT_EQ(at_pole({.keep = {pole}}), outline);
    EXPECT_EQ(at_pole({.strokes = {{BrushStroke::Tool::keep, 5, {{pole.x, 60}, {pole.x, 140}}}}}), outline);
  }
  const Image sheet = paint_strip({knight()}, {.pitch = 7.3});
  const Image plain = run(sheet, {.keep_matte = true}).matte;
  const auto faint = std::ranges::find_if(plain.pixels(), [](Rgba color) { return color.a > 0 && color.a < 100; });
  ASSERT_NE(faint, plain.pixels().end());
  const auto index = static_cast<int>(faint - plain.pixels().begin());
  const Image kept = run(sheet, {.keep_matte = true, .keep = {{index % plain.width(), index / plain.width()}}}).matte;
  EXPECT_EQ(kept.pixels()[index].a, 255);
  EXPECT_GE(count_translucent(kept), count_translucent(plain) - 20);
}

TEST_F(Mends, EraseClearsAGapThatWasKept) {
  const Image sheet = paint_strip({wheel()}, {.pitch = 8});
  const Image frame = run(sheet, {.pockets = false, .erase = {in_first(5, 5)}}).frames[0];
  EXPECT_EQ(frame.at(5, 5).a, 0);
  EXPECT_EQ(frame.at(11, 5).a, 255);
}

TEST_F(Mends, OneClickMendsTheLikePatchOfEveryFrameAndNoOther) {
  const Image sheet = paint_strip(copies(wheel(), 4), {.pitch = 8});
  for (const Image& frame : run(sheet, {.pockets = false, .erase = {in_first(5, 5)}}).frames) {
    EXPECT_EQ(frame.at(5, 5).a, 0);
    for (const Point other : {Point{11, 5}, {5, 11}, {11, 11}}) EXPECT_EQ(frame.at(other.x, other.y).a, 255);
  }
  for (const Image& frame : run(sheet, {.keep = {in_first(5, 5)}}).frames) {
    EXPECT_EQ(frame.at(5, 5).a, 255);
    EXPECT_EQ(frame.at(11, 5).a, 0);
  }
}

TEST_F(Mends, AClickOnAFrameItselfWinsOverWhatAnotherTaught) {
  const Image sheet = paint_strip(copies(wheel(), 3), {.pitch = 8});
  const Point first = in_first(5, 5);
  const Cleaned cleaned = run(
      sheet, {.freeze = false, .pockets = false, .keep = {{first.x + sheet.width() / 3, first.y}}, .erase = {first}});
  EXPECT_EQ(cleaned.frames[0].at(5, 5).a, 0);
  EXPECT_EQ(cleaned.frames[1].at(5, 5).a, 255);
}

TEST_F(Mends, AClickTeachesNeitherOtherThingsNorPaintThatIsNoGap) {
  const Image sheet = paint_strip({wheel(), bowlegged_knight(), skeleton()}, {flat(white), 8});
  const Cleaned before = run(sheet, {.pockets = false});
  const Rect box = before.report.boxes[0];
  const Cleaned after = run(sheet, {.pockets = false, .erase = {{box.x + 44, box.y + 44}}});
  EXPECT_NE(after.frames[0], before.frames[0]);
  for (const int other : {1, 2})
    EXPECT_EQ(count_pixels(after.frames[other], &Rgba::a), count_pixels(before.frames[other], &Rgba::a));

  const Cleaned knights =
      run(paint_strip(copies(knight(), 3), {.pitch = 8}), {.freeze = false, .erase = {in_first(5, 9)}});
  EXPECT_EQ(knights.frames[0].at(5, 9).a, 0);
  EXPECT_EQ(knights.frames[1].at(5, 9).a, 255);
}

TEST_F(Mends, AStrokeErasesOrKeepsWhatIsUnderItAndTheLaterWins) {
  using Tool = BrushStroke::Tool;
  for (const Ground& ground : {flat(key_green), flat({})}) {
    const Image sheet = paint_strip({knight()}, {ground, 8});
    const BrushStroke across{Tool::erase, 9, {in_first(5, 10), in_first(10, 12)}};
    const Image cut = run(sheet, {.keep_matte = true, .strokes = {across}}).matte;
    const Image back = run(sheet, {.keep_matte = true, .strokes = {across, {Tool::keep, 20, {in_first(5, 10)}}}}).matte;
    const auto alpha = [](const Image& matte, Point at) { return matte.at(at.x, at.y).a; };
    for (const Point at : {in_first(5, 10), in_first(7, 11), in_first(10, 12)}) EXPECT_EQ(alpha(cut, at), 0);
    EXPECT_EQ(alpha(cut, in_first(5, 12)), 255);
    EXPECT_EQ(alpha(back, in_first(5, 10)), 255);
    EXPECT_EQ(alpha(back, in_first(10, 12)), 0);
  }
}

TEST_F(Mends, HealingCarriesTheDrawingAcrossAMark) {
  Image sheet = paint_strip({knight()}, {.pitch = 12});
  const int y = (4 + 11) * 12;
  overlay(sheet, Image(sheet.width() - 40, 7, white), 20, y - 3);
  EXPECT_GT(count_near(run(sheet, {.keep_matte = true}).matte, white), 500);
  const Cleaned healed =
      run(sheet, {.keep_matte = true, .strokes = {{BrushStroke::Tool::heal, 9, {{18, y}, {sheet.width() - 18, y}}}}});
  EXPECT_TRUE(shows(healed, {knight()}));
  EXPECT_EQ(count_near(Image(healed.matte.crop({0, y - 4, sheet.width(), 9})), white), 0);
}

TEST_F(Mends, TightenTakesARimOffAPainting) {
  const Image sheet = paint_balls(2);
  const Size loose = run(sheet).frames[0].size();
  EXPECT_EQ(run(sheet, {.tighten = 3}).frames[0].size(), (Size{loose.w - 6, loose.h - 6}));
  EXPECT_EQ(clean(sheet, {.tighten = 17}).error().field, "tighten");
}

TEST_F(Mends, DespillTakesTheKeyOutOfArmourAndLeavesOtherPaint) {
  constexpr Rgba steel = rgb(0xc8c8d0);
  for (const Rgba key : {key_green, key_magenta, rgb(0xf01010)}) {
    const Image plain = knight(steel);
    Image lit = plain;
    for (int y = 0; y < lit.height(); ++y) {
      for (int x = 0; x < lit.width() / 2; ++x) {
        if (lit.at(x, y) == steel) lit.at(x, y) = blend_over({key.r, key.g, key.b, 80}, steel);
      }
    }
    const Image sheet = paint_strip({lit, lit}, {flat(key), 8});
    EXPECT_TRUE(shows(run(sheet), {lit, lit}));
    EXPECT_TRUE(shows(run(sheet, {.despill = true}), {plain, plain})) << to_hex(key);
  }
  EXPECT_EQ(run(paint_strip({knight()}, {flat(white), 8}), {.despill = true}).warnings.at(0).field, "despill");
}

TEST(Fingerprint, IsTheSameInEveryReleaseWhateverLiesUnderWhatIsClear) {
  Image sheet(3, 2, key_green);
  for (const Rgba clear : {Rgba{}, Rgba{9, 9, 9, 0}}) {
    sheet.at(0, 0) = clear;
    EXPECT_EQ(audit::fingerprint_of({&sheet, 1}), "cf5e5d726f7e9eec");
  }
}

TEST_F(Mends, AWarningsTokenQuietsIt) {
  const Image sheet = paint_strip({knight()});
  const std::string token = run(sheet, {.keep = {{3, 3}}}).warnings.at(0).token;
  EXPECT_TRUE(run(sheet, {.keep = {{3, 3}}, .accept = {token}}).warnings.empty());
}

TEST_F(Mends, EraseTakesOnePaintOfADrawingOrAllOfALooseMark) {
  Image art = boxed(knight(), {24, 22}, 0, 0);
  art.paste(Image(4, 4, outline), 19, 4);
  art.paste(Image(2, 2, spark_yellow), 20, 5);
  for (const Ground& ground : {flat(key_green), flat({})}) {
    const Image sheet = paint_strip({art}, {ground, 8});
    EXPECT_TRUE(shows(run(sheet), {art}));
    EXPECT_TRUE(shows(run(sheet, {.erase = {in_first(20, 5)}}), {knight()}));
    const Image frame = run(sheet, {.erase = {in_first(5, 9)}}).frames[0];
    EXPECT_EQ(frame.at(5, 9).a, 0);
    EXPECT_EQ(frame.at(7, 6).a, 255);
  }
}

TEST_F(Mends, BoxesAreTheFramesInTheirOrderAndTheRestIsDropped) {
  const std::vector art = {knight(), wheel(), mushroom(), skeleton()};
  const Image sheet = paint_rows(art, {2, 2}, {.pitch = 8});
  const int w = sheet.width() / 2;
  const int h = sheet.height() / 2;
  const Cleaned cleaned = run(sheet, {.boxes = {{w, 0, w, h}, {0, 0, w, h}, {0, h, w, h}}});
  EXPECT_TRUE(shows(cleaned, {art[1], art[0], art[2]}));
  EXPECT_EQ(cleaned.rows, (std::vector{2, 1}));
}

TEST_F(Mends, ABoxCutsThroughArtButLeavesANeighboursTip) {
  const Image sheet = paint({60, 30}, {{punching_knight(11), 4, 4}, {knight(), 36, 4}}, {.pitch = 8});
  EXPECT_TRUE(shows(run(sheet, {.boxes = {{0, 0, 272, 240}, {200, 0, 280, 240}}}), {punching_knight(11), knight()}));
  EXPECT_EQ(run(sheet, {.boxes = {{0, 0, 160, 240}}}).frames[0].width(), 16);
}

TEST_F(Mends, ErasingOnFinishedArtChangesNothingElse) {
  Image small = boxed(knight(), {24, 24}, 3, 1);
  const Image wanted = blown_up(small, 4);
  small.at(22, 2) = spark_yellow;
  const Image art = blown_up(small, 4);
  const BrushStroke stroke{BrushStroke::Tool::erase, 9, {{90, 10}}};
  for (const CleanOptions& mend : std::vector<CleanOptions>{
           {.erase = {{90, 10}}}, {.strokes = {stroke}}, {.finished = true, .erase = {{90, 10}}}}) {
    EXPECT_EQ(run(art, mend).frames, std::vector{wanted});
  }
}

TEST_F(Mends, BoxesCutFinishedArtExactly) {
  const Image sheet = join_strip(punch());
  const Cleaned cleaned = run(sheet, {.boxes = {{56, 0, 28, 22}, {0, 0, 28, 22}}});
  EXPECT_EQ(cleaned.frames, (std::vector{punch()[2], punch()[0]}));
}

}  // namespace
}  // namespace kiln::test
