#include "bake/memory_project.h"
#include "core/pixel.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

/// Two figures in pixels five wide, on a noisy green screen. A belt parts each one's coat.
Image sheet_with_coat(Rgba cloth) {
  Image sheet(480, 280, rgb(0x13db27));
  for (const int left : {80, 320}) {
    const auto block = [&](Rect area, Rgba color) {
      sheet.paste(Image(5 * area.w, 5 * area.h, color), left + 5 * area.x, 50 + 5 * area.y);
    };
    block({0, 0, 15, 33}, db32[1]);
    block({1, 1, 13, 9}, db32[7]);
    block({1, 11, 13, 17}, cloth);
    block({1, 21, 13, 2}, db32[3]);
    for (int step = 0; step < 6; ++step) block({3 + step + left / 100, 2 + step, 1, 1}, db32[1]);
  }
  Random random(3);
  for (Rgba& pixel : sheet.pixels()) {
    for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
      *channel = clamp_byte(*channel + static_cast<int>(random.integer(-7, 7)));
    }
  }
  return sheet;
}

int magenta_left(const Atlas& atlas) {
  int left = 0;
  for (const Cell& cell : atlas.sprites.at(0).cells) {
    const Image pixels(atlas.pixels(cell));
    for (const Rgba color : pixels.pixels()) left += color.a != 0 && std::min(color.r, color.b) - color.g > 50;
  }
  return left;
}

TEST(SheetPaint, ACleanedCoatChangesWhollyOrNotAtAllAtAnySizeAndHeading) {
  const std::map<std::uint32_t, bool> is_paint = {{0xf010e8, true},  {0xcc33cc, true},  {0xfa70f6, true},
                                                  {0xc850c8, false}, {0xe68ce6, false}, {0xe98af4, false}};
  for (const auto& [cloth, wanted] : is_paint) {
    MemoryProject project;
    project.files["a.png"] = encode_png(sheet_with_coat(rgb(cloth)));
    for (const char* hints : {"", R"(, "fh": 20, "headings": 8)", R"(, "pitch": 1, "fh": 50)", R"(, "colors": 5)"}) {
      const Result<Baked> baked = project.bake(std::string(R"({"key": "a", "file": "a.png")") + hints + "}");
      ASSERT_OK(baked);
      EXPECT_EQ(baked->atlas.sprites.at(0).teams.size(), wanted ? 2 : 0) << to_hex(rgb(cloth)) << hints;
      EXPECT_EQ(magenta_left(baked->atlas) == 0, wanted) << to_hex(rgb(cloth)) << hints;
    }
  }
}

TEST(SheetPaint, AForcedPaletteDoesNotTurnPinkIntoPaint) {
  MemoryProject project;
  project.files["pink.png"] = encode_png(finished_strip({12, 12}, 1, rgb(0xe98af4)));
  project.files["paint.png"] = encode_png(finished_strip({12, 12}, 1, rgb(0xf010e8)));
  const Result<Baked> baked = project.bake(
      R"({"key": "pink", "file": "pink.png", "palette": "db32"}, {"key": "paint", "file": "paint.png", "palette": "db32"})");
  ASSERT_OK(baked);
  EXPECT_THAT(baked->atlas.find("pink")->teams, testing::IsEmpty());
  EXPECT_EQ(baked->atlas.find("paint")->teams.size(), 2);
}

TEST(SheetPaint, TeamPaintNamesWhatIsTooDimOrPaleByItself) {
  for (const std::uint32_t cloth : {0xc850c8, 0xe98af4}) {
    MemoryProject project;
    project.files["a.png"] = encode_png(sheet_with_coat(rgb(cloth)));
    const Result<Baked> baked =
        project.bake(R"({"key": "a", "file": "a.png", "teamPaint": ")" + to_hex(rgb(cloth)) + "\"}");
    ASSERT_OK(baked);
    EXPECT_EQ(baked->atlas.sprites.at(0).teams.size(), 2);
    EXPECT_EQ(magenta_left(baked->atlas), 0);
  }
}

}  // namespace
}  // namespace kiln::test
