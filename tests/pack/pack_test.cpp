#include "spritekiln/pack.h"

#include <gmock/gmock.h>

#include <bit>

#include "pack/frames.h"
#include "pack/share.h"
#include "spritekiln/random.h"
#include "support/noise.h"
#include "support/pictures.h"

namespace kiln {
namespace {

using testing::HasSubstr;

constexpr Rgba red = rgb(0xff0000);

Image unpacked(const Atlas& atlas, const std::string& key) {
  const Sprite& sprite = *atlas.find(key);
  Image image(sprite.size);
  image.paste(atlas.pixels(sprite.cells[0]), sprite.cells[0].offset.x, sprite.cells[0].offset.y);
  return image;
}

std::vector<NamedFrames> random_images(int count) {
  Random random(4);
  std::vector<NamedFrames> images;
  for (int index = 0; index < count; ++index) {
    Image art(random.integer(1, 20), random.integer(1, 20));
    for (Rgba& pixel : art.pixels()) pixel = std::bit_cast<Rgba>(random.next_bits() | 0x01010101);
    Image image(25, 26);
    image.paste(art, random.integer(0, 9), random.integer(0, 9));
    images.push_back({"dir/" + std::to_string(index), {image}});
  }
  return images;
}

TEST(Pack, GivesEveryImageBackFromSeveralPages) {
  const std::vector<NamedFrames> images = random_images(80);
  const Result<Atlas> atlas = pack(images, {.max_size = 64});
  ASSERT_OK(atlas);
  EXPECT_GT(atlas->pages.size(), 1);
  for (const NamedFrames& named : images) EXPECT_EQ(unpacked(*atlas, named.key), named.frames[0]);
}

TEST(Pack, DoesNotDependOnTheOrderOfImages) {
  std::vector<NamedFrames> images = random_images(40);
  const Result<Atlas> forwards = pack(images);
  std::ranges::reverse(images);
  ASSERT_OK(forwards);
  EXPECT_TRUE(*forwards == pack(images).value());
}

TEST(Pack, SharesWhatLooksTheSameUnlessToldNotTo) {
  const std::vector<NamedFrames> images = {{"a", {test::picture({"r.r"}, {{'r', red}})}},
                                           {"b", {test::picture({"....", ".rxr"}, {{'r', red}, {'x', {9, 9, 9, 0}}})}}};
  const Atlas shared = pack(images).value();
  EXPECT_EQ(shared.pages, std::vector{images[0].frames[0]});
  EXPECT_EQ(shared.sprites[1].cells[0], (Cell{0, {0, 0, 3, 1}, {1, 1}}));

  const Atlas apart = pack(images, {.dedupe = false}).value();
  EXPECT_NE(apart.sprites[0].cells[0].rect, apart.sprites[1].cells[0].rect);
  EXPECT_EQ(Image(apart.pixels(apart.sprites[1].cells[0])), images[0].frames[0]);
}

TEST(Pack, TellsApartImagesThatDifferInAnyOnePixel) {
  std::vector<Image> images(2 * 9 * 8, Image(9, 8, red));
  std::vector<Tile> tiles;
  std::vector<int> expected;
  for (int index = 0; index < std::ssize(images); ++index) {
    images[index].pixels()[index % 72].a = 254;
    tiles.emplace_back(images[index]);
    expected.push_back(index % 72);
  }
  EXPECT_EQ(first_twins(tiles), expected);
}

TEST(Pack, GivesAClearImageAnEmptyCellAndNoPage) {
  const Atlas atlas = pack(std::vector<NamedFrames>{{"clear", {Image(5, 3)}}}).value();
  EXPECT_TRUE(atlas.pages.empty());
  EXPECT_EQ(atlas.sprites[0].size, (Size{5, 3}));
  EXPECT_EQ(atlas.sprites[0].cell(Pose{}), Cell{});
  EXPECT_TRUE(pack({}).value().sprites.empty());
}

TEST(Pack, RefusesTwoImagesWithOneKey) {
  const std::vector<NamedFrames> images = {{"a", {Image(1, 1)}, "a.png"}, {"a", {Image(1, 1)}, "a.jpg"}};
  EXPECT_THAT(pack(images).error().message(), testing::AllOf(HasSubstr("a.png"), HasSubstr("a.jpg")));
}

TEST(Pack, RefusesAnImageLargerThanAPage) {
  const std::vector<NamedFrames> images = {{"wide", {Image(33, 2, red)}, "wide.png"}};
  ASSERT_OK(pack(images, {.max_size = 33}));
  const Diagnostic error = pack(images, {.max_size = 32}).error();
  EXPECT_EQ(error.file, "wide.png");
  EXPECT_THAT(error.cause, HasSubstr("33x2"));
  EXPECT_THAT(error.mend, HasSubstr("33 or more"));
}

TEST(Pack, RefusesAbsurdOptions) {
  EXPECT_EQ(pack({}, {.padding = -1}).error().field, "padding");
  EXPECT_EQ(pack({}, {.padding = 1 << 30}).error().field, "padding");
  EXPECT_EQ(pack({}, {.max_size = 0}).error().field, "max_size");
  EXPECT_EQ(pack({}, {.max_size = 1 << 30}).error().field, "max_size");
  EXPECT_EQ(pack({}, {.extrude = -1}).error().field, "extrude");
  EXPECT_EQ(pack({}, {.upscale = 0}).error().field, "upscale");
  EXPECT_EQ(pack({}, {.premultiply = true, .bleed = true}).error().field, "bleed");
  EXPECT_EQ(pack({}, {.max_size = 100, .power_of_two = true}).error().field, "max_size");
}

TEST(Pack, CountsMarginsAndUpscalingAgainstThePage) {
  const std::vector<NamedFrames> images = {{"a", {Image(10, 2, red)}}};
  ASSERT_OK(pack(images, {.max_size = 24, .extrude = 2, .upscale = 2}));
  EXPECT_THAT(pack(images, {.max_size = 23, .extrude = 2, .upscale = 2}).error().cause, HasSubstr("takes 24x8"));
  EXPECT_THAT(pack(images, {.max_size = 8, .power_of_two = true}).error().mend, HasSubstr("16 or more"));
  EXPECT_EQ(pack(std::vector<NamedFrames>{{"a", {Image(2000, 1)}}}, {.upscale = 64}).error().field, "upscale");
}

TEST(Pack, TiesAnimationsThatShareAFrameAndSplitsOneTooLargeForAPage) {
  NamedFrames named{.key = "a"};
  for (int frame = 0; frame < 9; ++frame) named.frames.push_back(test::made_opaque(test::noise(4, 4, frame)));
  named.animations = {{"x", {0, 8}, {1, 1}}, {"y", {4, 8, 6}, {1, 1, 1}}, {"long", {1, 2, 3, 5, 7}, {1, 1, 1, 1, 1}}};
  const Atlas atlas = pack({&named, 1}, {.padding = 0, .max_size = 8}).value();
  const std::vector<Cell>& cells = atlas.sprites[0].cells;
  EXPECT_EQ(atlas.pages.size(), 3);
  for (const int frame : {4, 6, 8}) EXPECT_EQ(cells[frame].page, cells[0].page);
  for (int frame = 0; frame < 9; ++frame) EXPECT_EQ(Image(atlas.pixels(cells[frame])), named.frames[frame]);
}

TEST(Pack, SharesAnAnimationBetweenSprites) {
  std::vector<NamedFrames> sprites;
  for (int index = 0; index < 12; ++index) {
    NamedFrames& named = sprites.emplace_back(NamedFrames{.key = std::to_string(index)});
    for (int frame = 0; frame < 4; ++frame) {
      named.frames.push_back(test::made_opaque(test::noise(4, 4, index % 3 * 4 + frame)));
    }
  }
  EXPECT_EQ(pack(sprites, {.padding = 0, .max_size = 8}).value().pages.size(), 3);
}

TEST(TileStore, KeepsATileOfAnyNumberOfColors) {
  for (const int colors : {1, 256, 257}) {
    NamedFrames named{"a", {Image(colors, 2)}};
    for (int at = 0; at < 2 * colors; ++at) named.frames[0].pixels()[at] = rgb(at % colors);
    const Image before = named.frames[0];
    TileStore store;
    LooseSprite loose = loosen(named).value();
    store.keep(loose);
    std::ranges::fill(named.frames[0].pixels(), red);
    Image painted(before.size());
    loose.tiles[0].paint(painted.view());
    EXPECT_EQ(painted, before);
    EXPECT_EQ(loose.tiles[0].at(colors - 1, 1), before.at(colors - 1, 1));
  }
}

TEST(Pack, RefusesPaddingThatWouldFillTheMemory) {
  std::vector<NamedFrames> many;
  many.reserve(3000);
  for (int index = 0; index < 3000; ++index) many.push_back({std::to_string(index), {Image(1, 1, red)}});
  EXPECT_THAT(pack(many, {.padding = 1024, .max_size = 65'535, .dedupe = false}).error().cause, HasSubstr("2,048"));
}

TEST(Tile, PaintsWhatItReadsAtEachQuarterTurn) {
  Random random(6);
  Palette palette(40);
  for (Rgba& color : std::span(palette).subspan(1)) color = rgb(random.next_bits());
  for (int round = 0; round < 60; ++round) {
    Grid<std::uint32_t> indices(random.integer(1, 45), random.integer(1, 45));
    for (std::uint32_t& index : indices.pixels()) index = random.integer(0, 39);
    Tile tile(indices, palette.data());
    for (int quarter = 0; quarter < 4; ++quarter, tile = tile.turned()) {
      Image painted(tile.size());
      tile.paint(painted.view());
      for (int at = 0; at < tile.size().area(); ++at) {
        ASSERT_EQ(painted.pixels()[at], tile.at(at % tile.size().w, at / tile.size().w));
      }
    }
  }
}

}  // namespace
}  // namespace kiln
