#include "spritekiln/pack.h"

#include <gmock/gmock.h>

#include <bit>

#include "pack/share.h"
#include "spritekiln/random.h"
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
