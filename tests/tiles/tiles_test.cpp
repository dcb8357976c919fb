#include "tiles/tiles.h"

#include <gmock/gmock.h>

#include <set>

#include "core/maths.h"
#include "core/pixel.h"
#include "spritekiln/codec.h"
#include "spritekiln/random.h"
#include "support/files.h"
#include "support/pictures.h"
#include "tiles/swatch.h"

namespace kiln::tiles {
namespace {

constexpr std::array<Rgba, 4> grounds = {rgb(0x469640), rgb(0xd7be82), rgb(0x825532), rgb(0x3264be)};

/// Grainy waves that do not repeat, with a brightness that runs from `dim` on the left to 1.
Image rough_ground(int side, Rgba color, double dim = 1) {
  Random random(color.r);
  Image image(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const double relief =
          20 * maths::sin(x / 3.1 + 2 * maths::sin(y / 4.7)) * maths::sin(y / 3.7) + random.real(-6, 6);
      const auto lit = [&](int level) {
        return clamp_byte(maths::round_to_int((level + relief) * (dim + (1 - dim) * x / side)));
      };
      image.at(x, y) = {lit(color.r), lit(color.g), lit(color.b), 255};
    }
  }
  return image;
}

double mean_luma(ImageView image) {
  double sum = 0;
  for (const Image copy(image); const Rgba color : copy.pixels()) sum += luma(color);
  return sum / image.width() / image.height();
}

/// The mean step into each column from the one before, round the tile.
std::vector<double> steps_of(const Image& tile) {
  std::vector<double> steps(tile.width());
  for (int y = 0; y < tile.height(); ++y) {
    for (int x = 0; x < tile.width(); ++x)
      steps[x] +=
          1.0 * channel_distance(tile.at(x, y), tile.at((x + tile.width() - 1) % tile.width(), y)) / tile.height();
  }
  return steps;
}

Image tile_of(const Image& texture, const Wishes& wishes) { return read_ground(texture, wishes).value().tiles.at(0); }

TEST(Seamless, LeavesNoStepAndNoBlurAnywhere) {
  const Image tile = tile_of(rough_ground(96, grounds[0], 0.5), {.size = 64});
  ASSERT_EQ(tile.size(), (Size{64, 64}));
  std::vector<double> steps = steps_of(tile);
  std::ranges::sort(steps);
  EXPECT_LT(steps.back(), 1.7 * steps[32]);
  EXPECT_GT(steps.front(), 0.6 * steps[32]);
  EXPECT_LE(std::max(seam_steps(tile).x, seam_steps(tile).y), 1.3);
}

TEST(Seamless, EvensTheLightUnlessToldNotTo) {
  const auto spread = [](bool even) {
    const Image tile = tile_of(rough_ground(96, grounds[1], 0.4), {.size = 48, .even_light = even});
    std::set<double> levels;
    for (int x = 0; x < 48; x += 8) levels.insert(mean_luma(tile.crop({x, 0, 8, 48})));
    return *levels.rbegin() - *levels.begin();
  };
  EXPECT_LT(spread(true), 6);
  EXPECT_GT(spread(false), 25);
}

TEST(Seamless, FadesALoneBandButNotPlanks) {
  const auto contrast = [](int period) {
    constexpr int side = 48;
    Image tile(side, side);
    for (int at = 0; at < side * side; ++at) tile.pixels()[at] = rgb(at % side % period < 8 ? 0x787878 : 0xa0a0a0);
    even_blotches(tile);
    return mean_luma(tile.crop({8, 0, 8, side})) - mean_luma(tile.crop({0, 0, 8, side}));
  };
  EXPECT_LT(contrast(48), 10);
  EXPECT_GT(contrast(16), 36);
}

TEST(Seamless, ADarkThingLeavesNoSmudgeOnPaleGround) {
  Image texture(96, 96, rgb(0xe6e6e6));
  for (const Point at : {Point{0, 8}, Point{50, 30}, Point{20, 60}})
    texture.paste(rough_ground(26, rgb(0x505050)), at.x, at.y);
  const Wishes wishes{.size = 48, .grid = Size{1, 1}};
  EXPECT_EQ(tile_of(texture, wishes), tile_of(texture, {.size = 48, .grid = wishes.grid, .even_light = false}));
}

TEST(Seamless, APathKeepsItsColourAndSoDoesItsVerge) {
  Image texture = rough_ground(96, grounds[0], 0.9);
  texture.paste(rough_ground(96, grounds[2], 0.9).crop({24, 0, 48, 96}), 24, 0);
  const Wishes wishes{.size = 48, .grid = Size{1, 1}};
  EXPECT_EQ(tile_of(texture, wishes), tile_of(texture, {.size = 48, .grid = wishes.grid, .even_light = false}));
}

TEST(Seamless, KeepsBricksInStep) {
  Image wall = rough_ground(100, grounds[1]);
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 100; ++x) {
      if ((y + 5) % 13 < 2 || (x + 7 + (y + 5) / 13 * 13) % 26 < 2) wall.at(x, y) = rgb(0x302010);
    }
  }
  const Image tile = tile_of(wall, {.size = 78});
  std::vector<int> courses;
  const auto is_mortar = [&](int y) { return mean_luma(tile.crop({0, y % 78, 78, 1})) < 100; };
  for (int y = 0; y < 78; ++y) {
    if (!is_mortar(y) && is_mortar(y + 1)) courses.push_back(y);
  }
  ASSERT_EQ(courses.size(), 6);
  for (int at = 1; at < 6; ++at) EXPECT_NEAR(courses[at] - courses[at - 1], 13, 1);
}

TEST(Seamless, LeavesOutABackdropAndAnOutline) {
  for (const Rgba backdrop : {Rgba{}, rgb(0xffffff), rgb(0xff00ff)}) {
    Image picture(128, 128, backdrop);
    picture.paste(Image(76, 76, rgb(0x000000)), 26, 26);
    picture.paste(rough_ground(72, grounds[0]), 28, 28);
    const Image tile = tile_of(picture, {});
    for (const Rgba color : tile.pixels()) ASSERT_LT(channel_distance(color, grounds[0]), 40);
  }
}

TEST(Seamless, EverythingKeepsToThePalette) {
  const Palette palette(db32.begin(), db32.end());
  const Ground ground = read_ground(rough_ground(64, grounds[0]), {.size = 16, .palette = palette}).value();
  std::vector<Image> all = variants_of(ground.tiles[0], 3, ground.crisp);
  for (const Image& tile : natural_corners(all[0], {.palette = ground.palette})) all.push_back(tile);
  for (const Image& tile : all) {
    for (const Rgba color : tile.pixels()) ASSERT_TRUE(color.a == 0 || std::ranges::count(palette, color) == 1);
  }
}

TEST(Seamless, TakesAnyPictureOrSaysWhy) {
  for (const int side : {4, 5, 9, 17}) {
    for (const int size : {4, 7, 40}) {
      const Image tile = tile_of(rough_ground(side, grounds[0]), {.size = size});
      EXPECT_EQ(variants_of(tile, 2, false).back().size(), (Size{size, size}));
      EXPECT_EQ(natural_corners(tile, {}).back(), tile);
    }
  }
  EXPECT_EQ(tile_of(Image(200, 5, grounds[0]), {.size = 8}), Image(8, 8, grounds[0]));
  EXPECT_FALSE(read_ground(Image(3, 3, grounds[0]), {}));
  EXPECT_FALSE(read_ground(Image(64, 64), {}));
  EXPECT_EQ(read_ground(Image(8, 8, grounds[0]), {.pick = 1}).error().field, "pick");
  EXPECT_EQ(read_ground(Image(8, 8, grounds[0]), {.grid = Size{9, 1}}).error().field, "grid");
}

TEST(Variants, DifferInsideAndShareTheirRim) {
  const std::vector<Image> variants = variants_of(tile_of(rough_ground(64, grounds[0]), {}), 4, false);
  for (int at = 1; at < 4; ++at) {
    for (int other = 0; other < at; ++other) EXPECT_NE(variants[at], variants[other]);
    for (const Rect side : {Rect{0, 0, 32, 1}, Rect{0, 31, 32, 1}, Rect{0, 0, 1, 32}, Rect{31, 0, 1, 32}})
      EXPECT_EQ(Image(variants[at].crop(side)), Image(variants[0].crop(side)));
  }
}

/// How many pixels down the join are the terrain on one side only.
int breaks_between(const Image& left, const Image& right) {
  int breaks = 0;
  for (int y = 0; y < left.height(); ++y)
    breaks += (left.at(left.width() - 1, y).a == 255) != (right.at(0, y).a == 255) ? 1 : 0;
  return breaks;
}

TEST(Edges, RunOnIntoEveryNeighbour) {
  const Image tile = tile_of(rough_ground(64, grounds[0]), {});
  const CornerSet set = natural_corners(tile, {});
  for (int left = 0; left < 16; ++left) {
    for (int right = 0; right < 16; ++right) {
      if ((left >> 1 & 5) != (right & 5)) continue;
      EXPECT_LE(breaks_between(set[left], set[right]), 3) << left << ' ' << right;
    }
  }
  const std::vector<int> neighbours = blob_neighbours();
  const std::vector<Image> blob = natural_blob(tile, {});
  ASSERT_EQ(blob.size(), 47);
  EXPECT_EQ(blob.back(), tile);
  // The eastern bits of one, from north to south, against the western bits of the other.
  for (int left = 0; left < 47; ++left) {
    for (int right = 0; right < 47; ++right) {
      const int a = neighbours[left];
      const int b = neighbours[right];
      if ((a >> 1 & 1) != (b >> 7 & 1) || (a >> 2 & 1) != (b >> 6 & 1) || (a >> 3 & 1) != (b >> 5 & 1)) continue;
      EXPECT_LE(breaks_between(blob[left], blob[right]), 4) << a << ' ' << b;
    }
  }
}

TEST(Wang, IsReadInAnyOrderAndAMisfitIsPointedAt) {
  const CornerSet set = natural_corners(tile_of(rough_ground(64, grounds[0]), {.size = 16}), {});
  std::vector<int> order(16);
  std::vector<Image> shuffled(16);
  for (int at = 0; at < 16; ++at) {
    order[at] = at * 7 % 16;
    shuffled[at] = laid_over(set[order[at]], Image(16, 16, grounds[1]));
  }
  for (const int columns : {4, 8}) {
    const Ground ground = read_ground(sheet_of(shuffled, columns), {}).value();
    EXPECT_EQ(ground.wang_corners, order);
    EXPECT_THAT(ground.warnings, testing::IsEmpty());
  }
  EXPECT_EQ(read_ground(sheet_of(shuffled, 4), {.swap = true})->wang_corners[0], 15);
  shuffled[5] = shuffled[6];
  EXPECT_THAT(read_ground(sheet_of(shuffled, 4), {})->warnings, testing::SizeIs(1));
}

TEST(Cutting, LeavesOutGuttersBordersAndCaptions) {
  Image sheet(240, 260, rgb(0x102040));
  std::vector<Rect> tiles;
  for (int at = 0; at < 4; ++at) {
    const Rect box = tiles.emplace_back(Rect{12 + at % 2 * 116, 24 + at / 2 * 128, 100, 100});
    sheet.paste(Image(104, 104, rgb(0xffffff)), box.x - 2, box.y - 2);
    sheet.paste(rough_ground(100, grounds[at]), box.x, box.y);
    for (int letter = 0; letter < 10; ++letter)
      sheet.paste(Image(5, 9, rgb(0xffffff)), box.x + 10 + 8 * letter, box.y - 16);
  }
  const std::vector<Rect> boxes = find_tiles(sheet).value_or(Cutting{}).boxes;
  ASSERT_EQ(boxes.size(), 4);
  for (int at = 0; at < 4; ++at) {
    EXPECT_EQ(intersect(boxes[at], tiles[at]), boxes[at]);
    EXPECT_GE(boxes[at].w, 96);
  }
}

TEST(Cutting, FindsTilesThatTouchButNotACheckerOrATexture) {
  std::vector<Image> tiles(grounds.size());
  std::ranges::transform(grounds, tiles.begin(), [](Rgba color) { return rough_ground(64, color); });
  EXPECT_THAT(find_tiles(sheet_of(tiles, 2)).value_or(Cutting{}).boxes, testing::SizeIs(4));
  EXPECT_FALSE(find_tiles(rough_ground(128, grounds[0])));
  Image checker(160, 160, rgb(0xffffff));
  for (int at = 0; at < 100; ++at) {
    if ((at + at / 10) % 2 == 0) checker.paste(Image(16, 16, rgb(0xc0c0c0)), at % 10 * 16, at / 10 * 16);
  }
  checker.paste(rough_ground(120, grounds[2]), 20, 20);
  EXPECT_FALSE(find_tiles(checker));
  EXPECT_FALSE(is_one_texture(checker));
}

Image from_corpus(const std::string& name) { return decode_image(test::read_bytes(test::corpus_dir() / name)).value(); }

TEST(TileCorpus, TexturesRepeat) {
  SKIP_WITHOUT_CORPUS();
  for (const std::string name : {"grass-floor", "stone-wall", "grass-block-alpha", "stone-block-alpha"}) {
    const Position steps = seam_steps(tile_of(from_corpus("tiles/" + name + ".png"), {}));
    EXPECT_LE(std::max(steps.x, steps.y), 1.3) << name;
  }
  EXPECT_TRUE(is_one_texture(from_corpus("tiles/water-dark.png")));
}

TEST(TileCorpus, SheetsAreCutAndWangSetsRead) {
  SKIP_WITHOUT_CORPUS();
  const auto boxes_in = [](const std::string& name) { return find_tiles(from_corpus(name)).value_or(Cutting{}).boxes; };
  EXPECT_EQ(boxes_in("tiles/lava-2x2.jpg").at(3), (Rect{512, 512, 512, 512}));
  EXPECT_EQ(boxes_in("tiles/meadow-8x8.png").at(63), (Rect{448, 448, 64, 64}));
  EXPECT_NEAR(boxes_in("tiles/savanna-2x2.jpg").at(3).w, 478, 6);
  EXPECT_NEAR(boxes_in("tiles/tundra-2x2-captions.jpg").at(0).y, 62, 3);
  EXPECT_THAT(boxes_in("sheets/warehouse-checker.png"), testing::IsEmpty());
  for (const char* name : {"tiles/wang-dirt-grass.png", "tiles/wang-water-cliff.png"}) {
    EXPECT_THAT(read_ground(from_corpus(name), {})->wang_corners,
                testing::ElementsAre(11, 5, 2, 3, 6, 1, 0, 8, 13, 12, 4, 10, 15, 7, 9, 14));
  }
}

}  // namespace
}  // namespace kiln::tiles
