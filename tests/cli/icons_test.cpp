#include "cli/command_test.h"
#include "spritekiln/portrait.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using Icons = CommandTest;

constexpr Rgba gold = rgb(0xe0a030);

/// An ellipse of 120 by 60, far from the middle. It has grain and blends into `ground`, as a generator leaves it.
Image coin_on(Rgba ground) {
  Image image(300, 260);
  Random random(1);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const int reach = (x - 100) * (x - 100) + 4 * (y - 70) * (y - 70);
      const int cover = std::clamp((61 * 61 - reach) * 255 / 240, 0, 255);
      const auto mix = [&](int own, int other) {
        const int grain = static_cast<int>(random.next_bits() % 7) - 3;
        return static_cast<std::uint8_t>(std::clamp((own * cover + other * (255 - cover)) / 255 + grain, 0, 255));
      };
      image.at(x, y) = {mix(gold.r, ground.r), mix(gold.g, ground.g), mix(gold.b, ground.b),
                        static_cast<std::uint8_t>(std::max<int>(cover, ground.a))};
    }
  }
  return image;
}

TEST_F(Icons, TrimsPaddingAndLeavesNoFringe) {
  for (const Rgba ground : {Rgba{}, Rgba{0, 255, 0, 0}, rgb(0x00ff00), rgb(0xff00ff), rgb(0xffffff)}) {
    write("coin.png", coin_on(ground));
    expect_done({"icons", "coin.png", "-o", "out"});
    for (const int size : {16, 24, 48}) {
      SCOPED_TRACE(testing::PrintToString(ground) + " at " + std::to_string(size));
      const Image icon = image_at("out/coin-" + std::to_string(size) + ".png");
      EXPECT_EQ(icon.size(), (Size{size, size}));
      EXPECT_EQ(content_bounds(icon).w, size);
      EXPECT_NEAR(content_bounds(icon).h, size * 0.5, 1);
      int worst = 0;
      for (const Rgba pixel : icon.pixels()) {
        if (pixel.a == 0) continue;
        worst = std::max({worst, std::abs(pixel.r - gold.r), std::abs(pixel.g - gold.g), std::abs(pixel.b - gold.b)});
      }
      EXPECT_LE(worst, 32);
    }
  }
}

TEST_F(Icons, TakesFilesAndFoldersAndKeepsTheirLayout) {
  const Image coin = coin_on({});
  for (const char* name : {"art/a.png", "art/units/戦車.PNG", "lone.png"}) write(name, coin);
  write("art/notes.txt", "not art");
  for (int pass = 0; pass < 2; ++pass) {
    const Ran ran = run({"icons", "art", "lone.png", "-o", "art/icons", "--sizes", "32, 8,32", "--json"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(ran.json("/files/2/icons/0/output"), "\"art/icons/lone-8.png\"");
    EXPECT_EQ(files_in("art/icons").size(), 6U);
  }
  EXPECT_EQ(image_at("art/icons/units/戦車-32.png"), *make_icon(coin, 32));
}

TEST_F(Icons, CropsByFlagOrBySpecies) {
  write("game/coin.png", coin_on({}));
  write("game/manifest.json", R"({"species": [{"key": "imp", "file": "coin.png", "crop": [0.1, 0.1, 0.4, 0.4]}]})");
  expect_done({"icons", "game/coin.png", "--crop", "0.1,0.1,0.4,0.4", "-o", "out"});
  expect_done({"icons", "game", "--species", "imp", "-o", "out"});
  const Image cropped = *make_icon(coin_on({}), 24, Region{0.1, 0.1, 0.4, 0.4});
  EXPECT_EQ(image_at("out/coin-24.png"), cropped);
  EXPECT_EQ(image_at("out/imp-24.png"), cropped);
  EXPECT_EQ(run({"icons", "game", "--species", "elf", "-o", "out"}).status, 1);
  EXPECT_EQ(run({"icons", "game", "--species", "imp", "--crop", "0,0,1,1", "-o", "out"}).status, 2);
}

TEST_F(Icons, GoesOnPastAnEmptyPicture) {
  write("art/blank.png", Image(8, 8));
  write("art/coin.png", coin_on({}));
  const Ran ran = run({"icons", "art", "-o", "out", "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.json("/errors/0/message"), HasSubstr("art/blank.png: the image is empty"));
  EXPECT_EQ(ran.json("/files/1/ok"), "true");
  EXPECT_EQ(files_in("out").size(), 3U);
}

TEST_F(Icons, LosesNoFile) {
  for (const char* name : {"a.png", "a-16.png", "other/A.png"}) write(name, coin_on({}));
  const Image before = image_at("a-16.png");
  EXPECT_EQ(run({"icons", "a.png", "a-16.png", "-o", "."}).status, 1);
  EXPECT_EQ(image_at("a-16.png"), before);
  EXPECT_THAT(run({"icons", "a.png", "other/A.png", "-o", "out"}).err, HasSubstr("would be written to"));
  EXPECT_FALSE(has("out"));
}

TEST_F(Icons, RefusesAWrongCall) {
  for (const char* sizes : {"0", "16,", "4097", "big"}) {
    EXPECT_EQ(run({"icons", "a.png", "-o", "out", "--sizes", sizes}).status, 2) << sizes;
  }
  EXPECT_EQ(run({"icons", "a.png", "-o", "icon.png"}).status, 2);
}

}  // namespace
}  // namespace kiln::test
