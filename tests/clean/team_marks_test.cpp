#include "cast/cast.h"

#include <gmock/gmock.h>

#include "shape/measures.h"
#include "spritekiln/codec.h"
#include "support/files.h"
#include "support/painter.h"
#include "support/pictures.h"
#include "transform/team_paint.h"

namespace kiln::test {
namespace {

using namespace cleaning;

const std::map<char, Rgba> inks = {
    {'#', rgb(0x222034)}, {'d', rgb(0x3f3f74)}, {'b', rgb(0x5b6ee1)}, {'l', rgb(0x639bff)}, {'s', rgb(0xeec39a)},
    {'g', rgb(0x9badb7)}, {'h', rgb(0x663931)}, {'r', rgb(0xac3232)}, {'o', rgb(0xdf7126)}, {'w', rgb(0xffffff)}};
const std::vector<std::string_view> knight_rows = {
    "...######...", "..#hhhhhh#..", "..#s#ss#s#..", "..#ssssss#..", ".##rrrrrr##.", "#g#lbbbbd#s#", "#g#lbwwbd#s#",
    "#g#lbbbbd##.", ".##oooooo#..", "..#lbbbbd#..", "..#lb##bd#..", "..#hh##hh#..", "...##..##..."};

Image red_knight() { return picture(knight_rows, inks); }

Reading drawn(const std::vector<Image>& images) {
  Reading sheet{.pixel_art = true, .exact = true};
  for (const Image& image : images) sheet.figures.push_back({image});
  return sheet;
}

std::vector<Figure> marked(const Reading& sheet, const TeamPaint& paint) {
  std::vector<Figure> figures = sheet.figures;
  EXPECT_EQ(mark_team_paint(figures, sheet, paint), true);
  return figures;
}

/// Exactly the knight's pixels with these letters became paint, and the rest are as they were.
void expect_painted(const Image& before, const Image& after, std::string_view letters) {
  ASSERT_EQ(after.size(), red_knight().size());
  for (int y = 0; y < after.height(); ++y) {
    for (int x = 0; x < after.width(); ++x) {
      const bool wanted = letters.find(knight_rows[y][x]) != std::string_view::npos;
      EXPECT_TRUE(wanted ? is_team_paint(after.at(x, y)) : after.at(x, y) == before.at(x, y)) << x << ", " << y;
    }
  }
}

TEST(TeamMarks, NamesTheFamilies) {
  EXPECT_EQ(parse_hue_family("red"), HueFamily::red);
  EXPECT_EQ(parse_hue_family("cyan"), HueFamily::cyan);
  EXPECT_EQ(parse_hue_family("purple"), HueFamily::purple);
  EXPECT_EQ(parse_hue_family("mauve"), std::nullopt);
}

TEST(TeamMarks, TakeEveryShadeAndSpareOutlineSteelSkinAndHair) {
  const std::vector<std::pair<TeamPaint, std::string_view>> cases = {
      {HueFamily::blue, "dbl"}, {inks.at('b'), "dbl"}, {HueFamily::red, "r"}, {inks.at('o'), "o"}, {inks.at('w'), "w"}};
  for (const auto& [paint, letters] : cases) {
    SCOPED_TRACE(letters);
    expect_painted(red_knight(), marked(drawn({red_knight()}), paint)[0].pixels, letters);
  }
}

TEST(TeamMarks, KeepTheShadingRoundTheNamedColour) {
  const Image art = marked(drawn({red_knight()}), inks.at('b'))[0].pixels;
  const auto shown = [&](int x) { return luma(recolor(art.at(x, 5), team_ramp(rgb(0xd03b3b)))); };
  EXPECT_EQ(art.at(4, 5), team_magenta[1]);
  EXPECT_GT(shown(3), shown(4) + 15);
  EXPECT_LT(shown(8), shown(4) - 30);
}

TEST(TeamMarks, AreTheSameForAnySubset) {
  const Reading sheet = drawn({red_knight(), Image(20, 20, rgb(0x203880))});
  std::vector<Figure> alone = {sheet.figures[0]};
  ASSERT_EQ(mark_team_paint(alone, sheet, HueFamily::blue), true);
  EXPECT_EQ(alone[0].pixels, marked(sheet, HueFamily::blue)[0].pixels);
}

TEST(TeamMarks, SayWhenNothingMatches) {
  const Reading sheet = drawn({red_knight()});
  std::vector<Figure> figures = sheet.figures;
  EXPECT_EQ(mark_team_paint(figures, sheet, HueFamily::green), false);
  EXPECT_EQ(figures[0].pixels, red_knight());
}

TEST(TeamMarks, DoNotTakeABluishOutlineForBluePaint) {
  std::map<char, Rgba> red_inks = inks;
  for (const char letter : {'d', 'b', 'l', 'g'}) red_inks[letter] = inks.at('r');
  const Reading sheet = drawn({picture(knight_rows, red_inks)});
  std::vector<Figure> figures = sheet.figures;
  EXPECT_EQ(mark_team_paint(figures, sheet, HueFamily::blue), false);
}

TEST(TeamMarks, LeaveNoSpeckleInAPainting) {
  Image art(128, 128, rgb(0x707070));
  art.paste(Image(64, 128, rgb(0x4060a0)), 0, 0);
  for (int y = 4; y < 128; y += 9) {
    art.at(30, y) = rgb(0x506476);
    art.at(90, y) = rgb(0x4060a0);
  }
  art.at(5, 5).a = 100;
  const Image result = marked({.figures = {{art}}}, HueFamily::blue)[0].pixels;
  for (int y = 0; y < 128; ++y) {
    for (int x = 0; x < 128; ++x) ASSERT_EQ(is_team_paint(result.at(x, y)), x < 64) << x << ", " << y;
  }
  EXPECT_EQ(result.at(5, 5).a, 100);
}

TEST(TeamMarks, AMaskLandsOnTheRecoveredPixels) {
  const Image belt = picture(knight_rows, {{'o', white}, {'g', white}});
  const Look look{.pitch = 7.3};
  const Result<Reading> sheet =
      read_sheet(paint({64, 32}, {{red_knight(), 9.4, 8.7}, {red_knight(), 38.8, 10.2}}, look), {}, {});
  ASSERT_OK(sheet);
  ASSERT_EQ(sheet->figures.size(), 2);
  const Image on_black = paint({64, 32}, {{belt, 9.4, 8.7}, {belt, 38.8, 10.2}}, {flat(rgb(0)), look.pitch, true});
  Image on_clear = on_black;
  for (Rgba& color : on_clear.pixels()) color = luma(color) >= 128 ? rgb(0x800000) : Rgba{255, 255, 255, 0};
  for (const Image& mask : {on_black, on_clear}) {
    const std::vector<Figure> figures = marked(*sheet, mask);
    for (const int at : {0, 1}) expect_painted(sheet->figures[at].pixels, figures[at].pixels, "og");
  }
}

TEST(TeamMarks, AMaskOfAnotherSizeIsAnError) {
  Reading sheet = drawn({red_knight()});
  sheet.sheet_size = {12, 13};
  const Result<bool> result = mark_team_paint(sheet.figures, sheet, Image(6, 7));
  ASSERT_FALSE(result);
  EXPECT_EQ(result.error().cause, "the mask is 6x7, but its sheet is 12x13");
}

TEST(TeamMarks, TakeTheGirlsDressAndNotHerHair) {
  SKIP_WITHOUT_CORPUS();
  const Result<Reading> sheet =
      decode_image(read_bytes(corpus_dir() / "sheets/girl-idle-back-green-strip.png")).and_then([](Image image) {
        return read_sheet(std::move(image), {}, {});
      });
  ASSERT_OK(sheet);
  for (const Figure& figure : marked(*sheet, HueFamily::blue)) {
    const auto pixels = figure.pixels.pixels();
    EXPECT_GT(std::ranges::count_if(pixels, is_team_paint), 200);
    EXPECT_TRUE(std::ranges::none_of(pixels.first(pixels.size() * 2 / 5), is_team_paint));
    EXPECT_TRUE(std::ranges::none_of(pixels, [](Rgba color) { return color.b > color.r + 50; }));
  }
}

}  // namespace
}  // namespace kiln::test
