#include <set>

#include "cli/command_test.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

const std::map<char, Rgba> legend = {{'r', rgb(0xff0000)},
                                     {'h', {0, 200, 0, 128}},
                                     {'p', {0, 100, 0, 128}},
                                     {'R', {255, 0, 0, 0}},
                                     {'H', {0, 200, 0, 0}}};

class PackFlags : public CommandTest {
 protected:
  void SetUp() override { write("art/a.png", picture({"....", ".rh."}, legend)); }

  Atlas atlas_with(std::vector<std::string> flags, const std::string& command = "pack") {
    flags.insert(flags.begin(), {command, "art", "-o", "out"});
    expect_done(flags);
    return atlas_in("out");
  }
};

TEST_F(PackFlags, EachChangesThePage) {
  EXPECT_EQ(atlas_with({"--no-trim"}).pages.at(0), picture({"....", ".rh."}, legend));
  EXPECT_EQ(atlas_with({"--extrude", "1"}).pages.at(0), picture({"rrhh", "rrhh", "rrhh"}, legend));
  EXPECT_EQ(atlas_with({"--bleed"}).pages.at(0), picture({"RRHH", "RrhH", "RRHH"}, legend));
  EXPECT_EQ(atlas_with({"--upscale", "3", "--power-of-two"}).pages.at(0),
            picture({"rrrhhh..", "rrrhhh..", "rrrhhh..", "........"}, legend));
  const Atlas atlas = atlas_with({"--premultiply"});
  EXPECT_EQ(atlas.pages.at(0), picture({"rp"}, legend));
  EXPECT_TRUE(atlas.premultiplied);
}

TEST_F(PackFlags, AContradictionIsAWrongCall) {
  for (const char* command : {"pack", "bake"}) {
    const Ran both = run({command, "art", "-o", "out", "--bleed", "--premultiply"});
    EXPECT_EQ(both.status, 2);
    EXPECT_THAT(both.err, HasSubstr("--bleed: "));
    const Ran odd = run({command, "art", "-o", "out", "--power-of-two", "--max-size", "1000"});
    EXPECT_EQ(odd.status, 2);
    EXPECT_THAT(odd.err, testing::AllOf(HasSubstr("--max-size: "), HasSubstr("512")));
    EXPECT_EQ(run({command, "art", "-o", "out", "--upscale", "0"}).status, 2);
  }
  EXPECT_FALSE(has("out"));
}

TEST_F(PackFlags, ABakeUpscalesBoxesAndPoints) {
  std::filesystem::remove_all(temp / "art");
  expect_done({"init", "art"});
  const Atlas plain = atlas_with({}, "bake");
  const Atlas large = atlas_with({"--upscale", "2", "--no-trim"}, "bake");
  for (const Sprite& small : plain.sprites) {
    const Sprite& sprite = *large.find(small.key);
    EXPECT_EQ(sprite.scale, 2 * small.scale);
    EXPECT_EQ(sprite.pivot, (Position{2 * small.pivot.x, 2 * small.pivot.y}));
    for (std::size_t at = 0; at < small.mounts.size(); ++at) {
      EXPECT_EQ(sprite.mounts.at(at), (Position{2 * small.mounts[at].x, 2 * small.mounts[at].y}));
    }
    for (std::size_t at = 0; at < small.cells.size(); ++at) {
      Image box(small.size);
      box.paste(plain.pixels(small.cells[at]), small.cells[at].offset.x, small.cells[at].offset.y);
      Image doubled(2 * box.width(), 2 * box.height());
      for (int y = 0; y < doubled.height(); ++y) {
        for (int x = 0; x < doubled.width(); ++x) doubled.at(x, y) = box.at(x / 2, y / 2);
      }
      ASSERT_EQ(Image(large.pixels(sprite.cells[at])), doubled) << small.key;
    }
  }
}

TEST_F(PackFlags, ABakeKeepsEachAnimationOnOnePage) {
  std::filesystem::remove_all(temp / "art");
  expect_done({"init", "art"});
  const Atlas atlas = atlas_with({"--max-size", "160"}, "bake");
  EXPECT_GT(atlas.pages.size(), 2);
  for (const Sprite& sprite : atlas.sprites) {
    for (std::size_t first = 0; first < sprite.cells.size(); first += sprite.frames) {
      for (const Animation& animation : sprite.animations) {
        std::set<int> pages;
        for (const int frame : animation.frames) {
          if (const Cell& cell = sprite.cells[first + frame]; !cell.rect.empty()) pages.insert(cell.page);
        }
        EXPECT_LE(pages.size(), 1) << sprite.key;
      }
    }
  }
}

}  // namespace
}  // namespace kiln::test
