#include "spritekiln/atlas.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <limits>

namespace {
int allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept { return operator new(size); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace kiln {
namespace {

std::vector<int> frames_at(const Animation& animation, std::initializer_list<int> times) {
  std::vector<int> frames;
  for (const int time : times) frames.push_back(animation.frame_at(time));
  return frames;
}

/// Each cell's x is its own index.
Sprite numbered_sprite(std::string key) {
  Sprite sprite{.key = std::move(key), .frames = 3, .headings = 8, .teams = {"blue", "a team with a very long name"}};
  sprite.animations = {{"idle", {0}, {100}}, {"walk", {1, 2}, {100, 100}}};
  for (int index = 0; index < 2 * 8 * 3; ++index) sprite.cells.push_back({.rect = {index, 0, 1, 1}});
  return sprite;
}

TEST(Animation, LoopsOnUnevenTimes) {
  const Animation walk{"walk", {4, 5, 6}, {100, 50, 100}};
  EXPECT_EQ(frames_at(walk, {-5, 0, 99, 100, 149, 150, 249, 250}), (std::vector{4, 4, 4, 5, 5, 6, 6, 4}));
}

TEST(Animation, OnceHoldsItsLastFrame) {
  const Animation death{"death", {0, 1}, {100, 100}, Play::once};
  EXPECT_EQ(frames_at(death, {0, 100, 200, 1'000'000}), (std::vector{0, 1, 1, 1}));
}

TEST(Animation, PingpongShowsEachEndOnce) {
  const Animation sway{"sway", {0, 1, 2}, {10, 10, 10}, Play::pingpong};
  EXPECT_EQ(frames_at(sway, {0, 10, 20, 30, 40, 50}), (std::vector{0, 1, 2, 1, 0, 1}));
}

TEST(Sprite, AnyAngleGivesTheNearestHeading) {
  const Sprite sprite{.headings = 24};
  EXPECT_EQ(sprite.heading_at(7.4), 0);
  EXPECT_EQ(sprite.heading_at(7.6), 1);
  EXPECT_EQ(sprite.heading_at(359), 0);
  EXPECT_EQ(sprite.heading_at(-90), 18);
  EXPECT_EQ(sprite.heading_at(-359), 0);
  EXPECT_EQ(sprite.heading_at(3690), 6);
  EXPECT_EQ(sprite.heading_at(std::numeric_limits<double>::quiet_NaN()), 0);
}

TEST(Sprite, UnknownNamesGiveTheFirstTeamAndAnimation) {
  EXPECT_EQ(numbered_sprite("a").cell({.animation = "fly", .team = "pink", .time_ms = 150}).rect.x, 0);
}

TEST(Atlas, LooksUpACellWithoutAllocating) {
  const Atlas atlas{.sprites = {numbered_sprite("a"), numbered_sprite("b: a key that is too long for a short string")}};
  const int before = allocations;
  const Sprite* sprite = atlas.find("b: a key that is too long for a short string");
  const Sprite* missing = atlas.find("b");
  const Cell cell = sprite->cell({"walk", "a team with a very long name", 90, 150});
  EXPECT_EQ(allocations, before);
  EXPECT_GT(before, 0);
  EXPECT_EQ(missing, nullptr);
  EXPECT_EQ(cell.rect.x, (1 * 8 + 2) * 3 + 2);
}

}  // namespace
}  // namespace kiln
