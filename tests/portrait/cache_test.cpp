#include <barrier>
#include <thread>

#include "bases.h"
#include "spritekiln/codec.h"
#include "spritekiln/portrait_cache.h"

namespace kiln::test {
namespace {

template <class Work>
void on_threads(int count, Work work) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int index = 0; index < count; ++index) threads.emplace_back(work, index);
}

TEST(Cache, IsKeyedByContentAndTheWholeRecipe) {
  PortraitCache cache;
  const Species species = species_of(beetle());
  const Recipe recipe = species.recipe({.id = "a", .scars = 1}).value();
  const auto face = cache.pixels(species, recipe);
  EXPECT_EQ(*face, species.portrait(recipe));
  EXPECT_EQ(cache.pixels(species_of(beetle()), recipe), face);

  Recipe moved = recipe;
  ++moved.scars[0].x;
  Image repainted = beetle();
  repainted.at(24, 24) = horn_gold;
  EXPECT_NE(cache.pixels(species, moved), face);
  EXPECT_NE(cache.pixels(species, recipe, 48), face);
  EXPECT_NE(cache.pixels(species_of(repainted), recipe), face);
  EXPECT_NE(cache.pixels(species_of(beetle(), {.protect = {horn_gold}}), recipe), face);
  EXPECT_EQ(cache.stats().bakes, 5);
  EXPECT_EQ(cache.stats().hits, 1);
}

TEST(Cache, GivesAPngAndADataUrlOfTheSameFace) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  PortraitCache cache;
  const Species species = species_of(beetle());
  for (int size = 16; size < 24; ++size) {
    const auto png = cache.png(species, {22}, size);
    EXPECT_EQ(decode_image(*png).value(), species.portrait({22}, size));
    const std::string url = *cache.data_url(species, {22}, size);
    ASSERT_TRUE(url.starts_with("data:image/png;base64,"));
    EXPECT_EQ((url.size() - 22) % 4, 0);
    Bytes decoded;
    unsigned bits = 0;
    int count = 0;
    for (const char digit : url.substr(22, url.find('=') - 22)) {
      bits = bits << 6 | static_cast<unsigned>(digits.find(digit));
      count += 6;
      if (count >= 8) decoded.push_back(static_cast<std::uint8_t>(bits >> (count -= 8)));
    }
    EXPECT_EQ(decoded, *png);
  }
}

TEST(Cache, EvictsWhatWasUsedLongestAgo) {
  PortraitCache cache(25'000);  // two faces
  const Species species = species_of(beetle());
  const auto first = cache.pixels(species, {1});
  const auto second = cache.pixels(species, {2});
  EXPECT_EQ(cache.pixels(species, {1}), first);
  EXPECT_EQ(cache.pixels(species, {3}, 200)->width(), 200);  // too large to keep
  EXPECT_NE(cache.pixels(species, {3}), nullptr);
  EXPECT_EQ(cache.pixels(species, {1}), first);
  EXPECT_NE(cache.pixels(species, {2}), second);
}

TEST(Cache, BakesOnceWhenManyAskAtOnce) {
  constexpr int threads = 8;
  constexpr int faces = 40;
  PortraitCache cache;
  const Species species = species_of(beetle());
  std::barrier start(threads);
  on_threads(threads, [&](int /*index*/) {
    for (int face = 0; face < faces; ++face) {
      start.arrive_and_wait();
      EXPECT_FALSE(cache.png(species, {1.0 * face}, 200)->empty());
    }
  });
  EXPECT_EQ(cache.stats().bakes, faces);
  EXPECT_EQ(cache.stats().hits, faces * (threads - 1));
}

TEST(Cache, StaysRightAndBoundedWhileThreadsEvictEachOther) {
  constexpr std::size_t bound = 50'000;
  PortraitCache cache(bound);
  const Species species = species_of(beetle());
  on_threads(4, [&](int index) {
    for (int round = 0; round < 500; ++round) {
      const Recipe recipe{1.0 * ((round * (index + 1)) % 9)};
      EXPECT_EQ(*cache.pixels(species, recipe), species.portrait(recipe));
      EXPECT_LE(cache.stats().bytes, bound);
    }
  });
}

TEST(Cache, AMillionIdsPassThroughWithinItsBound) {
  constexpr std::size_t bound = 1 << 20;
  constexpr int ids = 1'000'000;
  PortraitCache cache(bound);
  const Species species = species_of(Image(4, 4, shell_green));
  std::size_t peak = 0;
  for (int number = 0; number < ids; ++number) {
    const auto face = cache.pixels(species, species.recipe({std::to_string(number)}).value());
    peak = std::max(peak, cache.stats().bytes);
  }
  EXPECT_LE(peak, bound);
  EXPECT_GT(peak, bound * 9 / 10);
  EXPECT_GT(cache.stats().bakes, ids * 99 / 100);
  EXPECT_LT(cache.stats().entries, bound / 256);
}

}  // namespace
}  // namespace kiln::test
