#include "export/cells.h"

#include <gtest/gtest.h>

namespace kiln::exports {
namespace {

TEST(Cells, AWholeFrameHasItsBoxAndStraightAlpha) {
  const Atlas atlas{.pages = {Image(2, 1, {64, 32, 0, 128})}, .premultiplied = true};
  const Sprite sprite{.size = {3, 2}};
  Image expected(3, 2);
  EXPECT_EQ(whole_frame(atlas, sprite, {}), expected);
  expected.at(2, 1) = {128, 64, 0, 128};
  EXPECT_EQ(whole_frame(atlas, sprite, {.rect = {1, 0, 1, 1}, .offset = {2, 1}}), expected);
}

TEST(Cells, OnlyHeadingsOnTheCompassHaveNames) {
  EXPECT_EQ(facing_name({.headings = 2}, 1), "south");
  EXPECT_EQ(facing_name({.headings = 4}, 3), "west");
  EXPECT_EQ(facing_name({.headings = 8}, 3), "south-east");
  for (const int headings : {1, 3, 16, 24}) EXPECT_FALSE(facing_name({.headings = headings}, 0));
}

}  // namespace
}  // namespace kiln::exports
