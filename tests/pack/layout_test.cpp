#include "pack/layout.h"

#include <gtest/gtest.h>

#include "spritekiln/random.h"
#include "support/pictures.h"

namespace kiln {
namespace {

std::vector<Size> random_sizes(int count, int longest, Random& random) {
  std::vector<Size> sizes(count);
  for (Size& size : sizes) size = {random.integer(1, longest), random.integer(1, longest)};
  return sizes;
}

TEST(Layout, PlacesEachOnceApartAndOnACroppedPage) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const int max_side = random.integer(1, 120);
    const int padding = random.integer(0, 4);
    const std::vector<Size> sizes = random_sizes(random.integer(0, 90), random.integer(1, max_side), random);
    std::vector<int> uses(sizes.size());
    for (const PageLayout& page : lay_out(sizes, {padding, max_side})) {
      ASSERT_LE(std::max(page.size.w, page.size.h), max_side);
      std::vector<Rect> placed;
      Rect covered;
      for (const auto& [item, at] : page.placements) {
        const Rect rect{at.x, at.y, sizes[item].w, sizes[item].h};
        for (const Rect other : placed) ASSERT_TRUE(intersect(rect.grown(padding), other).empty());
        placed.push_back(rect);
        covered = unite(covered, rect);
        ++uses[item];
      }
      ASSERT_EQ(covered, (Rect{0, 0, page.size.w, page.size.h}));
    }
    ASSERT_EQ(uses, std::vector<int>(sizes.size(), 1));
  }
}

TEST(Layout, CountsPaddingOnceAndNotAtTheEdge) {
  const std::vector<PageLayout> pages = lay_out(std::vector<Size>(4, {10, 10}), {2, 22});
  ASSERT_EQ(pages.size(), 1);
  EXPECT_EQ(pages[0].size, (Size{22, 22}));
}

TEST(Layout, FillsItsPages) {
  Random random(2);
  const std::vector<Size> sizes = random_sizes(5000, 120, random);
  double used = 0;
  double paid = 0;
  for (const Size size : sizes) used += size.area();
  for (const PageLayout& page : lay_out(sizes, {0, 2048})) paid += page.size.area();
  EXPECT_GT(used / paid, 0.98);
}

TEST(Layout, FillsItsPagesWithWholeGroups) {
  Random random(3);
  std::vector<Size> sizes;
  std::vector<Group> groups(2000);
  double used = 0;
  for (Group& group : groups) {
    const Size usual{random.integer(16, 96), random.integer(16, 96)};
    for (int frame = random.integer(2, 12); frame > 0; --frame) {
      group.push_back(static_cast<int>(sizes.size()));
      sizes.push_back({usual.w + random.integer(-6, 6), usual.h + random.integer(-6, 6)});
      used += sizes.back().area();
    }
  }
  double paid = 0;
  std::size_t whole = 0;
  for (const PageLayout& page : lay_out(sizes, {0, 2048}, groups)) {
    paid += page.size.area();
    whole += page.groups.size();
  }
  EXPECT_EQ(whole, groups.size());
  EXPECT_GT(used / paid, 0.95);
}

TEST(Layout, ChoosesTheSmallestPowerOfTwo) {
  const std::vector<PageLayout> pages = lay_out(std::vector<Size>(32, {15, 15}), {1, 2048, true});
  ASSERT_EQ(pages.size(), 1);
  EXPECT_EQ(pages[0].size.area(), 64 * 128);
}

}  // namespace
}  // namespace kiln
