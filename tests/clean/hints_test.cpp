#include <limits>
#include <set>
#include "judge.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

using Hints = CleanTest;

TEST_F(Hints, FrameCountWins) {
  for (const int count : {1, 2, 3, 4, 8}) {
    EXPECT_EQ(run(paint_strip(copies(knight(), 4)), {.frames = count}).frames.size(), count);
  }
}

TEST_F(Hints, TheCountThatWasFoundAnywayChangesNothing) {
  for (const Image& sheet :
       {paint_strip(punch()), paint_rows(punch(), {2, 2}), paint_strip(punch(), {.crisp = true}), paint_balls(4)}) {
    EXPECT_EQ(run(sheet, {.frames = 4}).frames, run(sheet).frames);
    EXPECT_EQ(run(sheet, {.frames = 4, .height = 16}).frames, run(sheet, {.height = 16}).frames);
  }
}

TEST_F(Hints, WithACountAndBothSidesTheFrameIsTheCell) {
  for (const bool crisp : {false, true}) {
    const Cleaned cleaned =
        run(paint_rows(copies(knight(), 4), {2, 2}, {.crisp = crisp}), {.frames = 4, .width = 24, .height = 30});
    EXPECT_EQ(cleaned.frames[0].size(), (Size{24, 30}));
    for (const Image& frame : cleaned.frames) EXPECT_EQ(content_bounds(frame), (Rect{4, 4, 16, 22}));
  }
}

TEST_F(Hints, TrimFramesTheDrawingsInsteadOfTheCells) {
  EXPECT_EQ(run(paint_strip(punch()), {.frames = 4, .trim = true}).frames[0].size(), (Size{28, 22}));
}

TEST_F(Hints, SizeWinsAndKeepsTheAspect) {
  for (const Size size : {Size{8, 8}, {32, 32}, {48, 20}, {100, 100}}) {
    const Image frame = run(paint_strip({wheel()}), {.width = size.w, .height = size.h}).frames[0];
    EXPECT_EQ(frame.size(), size);
    EXPECT_NEAR(content_bounds(frame).w, content_bounds(frame).h, 1);
  }
}

TEST_F(Hints, OneSideAloneSetsTheOther) {
  EXPECT_EQ(run(paint_strip({knight()}), {.width = 32}).frames[0].size(), (Size{32, 44}));
  EXPECT_EQ(run(paint_strip({knight()}), {.height = 11}).frames[0].size(), (Size{8, 11}));
}

TEST_F(Hints, StretchFillsTheFrame) {
  const Cleaned cleaned = run(paint_strip({knight()}), {.width = 48, .height = 22, .stretch = true});
  EXPECT_EQ(content_bounds(cleaned.frames[0]), (Rect{0, 0, 48, 22}));
}

TEST_F(Hints, PitchWins) {
  for (const int pitch : {1, 4, 8, 16}) {
    const Cleaned cleaned = run(paint_strip({knight()}, {.pitch = 8}), {.pitch = pitch});
    EXPECT_EQ(cleaned.report.pitch, pitch);
    EXPECT_NEAR(content_bounds(cleaned.frames[0]).h, 22.0 * 8 / pitch, pitch == 1 ? 2 : 1) << pitch;
  }
}

TEST_F(Hints, BackgroundColorWins) {
  const Image frame = run(paint(scene().size(), {{scene()}}), {.frames = 1, .background = scene().at(0, 0)}).frames[0];
  EXPECT_EQ(count_near(frame, scene().at(0, 0)), 0);
  EXPECT_EQ(count_near(frame, tunic_blue), count_near(knight(), tunic_blue));
}

TEST_F(Hints, BackgroundCanBeKept) {
  const Image frame = run(paint_strip({knight()}), {.strip_background = false}).frames[0];
  EXPECT_EQ(count_pixels(frame, [](Rgba pixel) { return pixel.a != 255; }), 0);
  EXPECT_GT(count_near(frame, key_green), frame.size().area() / 2);
}

TEST_F(Hints, PocketsWin) {
  EXPECT_EQ(count_near(run(paint_strip({bowlegged_knight()}), {.pockets = false}).frames[0], key_green), 16);
  EXPECT_EQ(count_near(run(paint_strip({skeleton()}, {flat(white)}), {.pockets = true}).frames[0], white), 0);
}

TEST_F(Hints, StripKeepsAnEmptyCell) {
  const std::vector frames = {knight(), Image(16, 22), knight()};
  EXPECT_TRUE(shows(run(paint_strip(frames), {.frames = 3, .strip = true}), frames));
}

TEST_F(Hints, WarningsNameAnOption) {
  const std::set<std::string> names = {
      "frames",    "width",   "height",  "anim_region", "pitch",  "background", "strip_background",
      "stabilize", "freeze",  "pockets", "despeckle",   "shadow", "palette",    "colors",
      "strip",     "stretch", "trim",    "keep",        "erase",  "boxes",      "outline"};
  int warnings = 0;
  for (const Image& sheet :
       {paint_strip({skeleton()}, {flat(white)}), paint_balls(2), paint(scene().size(), {{scene()}}),
        made_opaque(noise(300, 300)), paint({40, 30}, {{knight(), 4, 4}, {knight(), 19, 4}})}) {
    for (const Diagnostic& warning : run(sheet).warnings) {
      ++warnings;
      EXPECT_TRUE(names.contains(warning.field)) << warning.message();
      EXPECT_FALSE(warning.cause.empty() || warning.mend.empty()) << warning.message();
    }
  }
  EXPECT_GT(warnings, 0);
}

TEST_F(Hints, PlainSheetDrawsNoWarning) { EXPECT_EQ(run(paint_strip(punch())).warnings, std::vector<Diagnostic>{}); }

TEST_F(Hints, AbsurdOnesAreRefusedByName) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr int huge = std::numeric_limits<int>::max();
  const std::vector<std::pair<std::string, CleanOptions>> cases = {
      {"frames", {.frames = 0}},
      {"frames", {.frames = -3}},
      {"frames", {.frames = huge}},
      {"width", {.width = 0}},
      {"width", {.width = huge}},
      {"height", {.height = -1}},
      {"width", {.width = 60'000, .height = 60'000}},
      {"pitch", {.pitch = 0}},
      {"pitch", {.pitch = nan}},
      {"pitch", {.pitch = std::numeric_limits<double>::infinity()}},
      {"keep", {.keep = {{-1, 0}}}},
      {"erase", {.erase = {{0, huge}}}},
      {"boxes", {.boxes = {{0, 0, 0, 8}}}},
      {"boxes", {.boxes = {{huge, 0, 8, 8}}}},
      {"boxes", {.boxes = {{1, 1, huge, huge}}}},
      {"frames", {.frames = 2, .boxes = {{0, 0, 8, 8}}}},
      {"colors", {.colors = 0}},
      {"anim_region", {.anim_region = Region{0.8, 0, 0.2, 1}}},
      {"anim_region", {.anim_region = Region{0, 0, 1, nan}}},
      {"anim_region", {.anim_region = Region{0, 0, 48, 48}}}};
  const Image sheet = paint_strip({knight()});
  int index = 0;
  for (const auto& [field, options] : cases) {
    const Result<Cleaned> cleaned = clean(sheet, options);
    EXPECT_FALSE(cleaned.has_value()) << field << ", case " << index;
    ++index;
    if (cleaned) continue;
    EXPECT_EQ(cleaned.error().field, field) << cleaned.error().message();
    EXPECT_FALSE(cleaned.error().mend.empty()) << field;
  }
}

TEST_F(Hints, ExplainingChangesNothing) {
  const Image sheet = paint_strip(punch());
  std::set<std::string> stages;
  const auto explained = clean(sheet, {}, [&](std::string_view stage, const Image& shown) {
    EXPECT_FALSE(shown.empty()) << stage;
    stages.emplace(stage);
  });
  ASSERT_OK(explained);
  EXPECT_GE(stages.size(), 4);
  EXPECT_EQ(explained->frames, run(sheet).frames);
}

}  // namespace
}  // namespace kiln::test
