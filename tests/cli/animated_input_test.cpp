#include "cli/command_test.h"
#include "codec/gif_writer.h"
#include "spritekiln/codec.h"
#include "support/aseprite_file.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class AnimatedInput : public CommandTest {
 protected:
  AnimatedInput() {
    AsepriteFile hero({16, 12});
    for (int index = 0; index < 3; ++index) {
      Image& frame = frames.emplace_back(16, 12);
      frame.paste(Image(6, 8, db32[5 + index]), 2 + 3 * index, 2);
      hero.frame(50 * (index + 1));
      if (index == 0) hero.layer("art", {}).tag("swing", 1, 2, 2).tag("idle", 0, 0).pivot({4, 10});
      hero.cel(0, frame);
    }
    write_bytes(temp / "art/hero.aseprite", hero.bytes());
    write_bytes(temp / "art/walk.gif", codec::encode_gif(frames, std::vector{40.0, 80.0, 300.0}));
  }

  Atlas baked(const std::string& entry) {
    write("art/manifest.json", R"({"sprites": [{"key": "a", )" + entry + "}]}");
    expect_done({"bake", "art", "-o", "out"});
    return atlas_in("out");
  }

  static std::vector<Image> frames_of(const Atlas& atlas, std::string_view key) {
    std::vector<Image> boxes;
    const Sprite& sprite = *atlas.find(key);
    for (const Cell& cell : sprite.cells) {
      boxes.emplace_back(sprite.size).paste(atlas.pixels(cell), cell.offset.x, cell.offset.y);
    }
    return boxes;
  }

  std::vector<Image> frames;
};

TEST_F(AnimatedInput, AGifKeepsItsPixelsAndTimesUnlessTheEntryHasAPace) {
  const Atlas atlas = baked(R"("file": "walk.gif")");
  EXPECT_EQ(frames_of(atlas, "a"), frames);
  EXPECT_THAT(atlas.sprites[0].animations, ElementsAre(Animation{"default", {0, 1, 2}, {40, 80, 300}}));
  EXPECT_THAT(baked(R"("file": "walk.gif", "fps": 10)").sprites[0].animations[0].durations, ElementsAre(100, 100, 100));
}

TEST_F(AnimatedInput, TagsBecomeAnimations) {
  const Atlas atlas = baked(R"("file": "hero.aseprite")");
  EXPECT_EQ(frames_of(atlas, "a"), frames);
  EXPECT_EQ(atlas.sprites[0].pivot, (Position{4, 10}));
  EXPECT_THAT(atlas.sprites[0].animations,
              ElementsAre(Animation{"idle", {0}, {50}}, Animation{"swing", {1, 2}, {100, 150}, Play::pingpong}));
  EXPECT_THAT(baked(R"("file": "hero.aseprite", "anims": {"hit": {"tag": "swing"}})").sprites[0].animations,
              ElementsAre(Animation{"hit", {1, 2}, {100, 150}, Play::pingpong}));
  write("art/manifest.json", R"({"sprites": [{"key": "a", "file": "hero.aseprite", "anims": {"b": {"tag": "c"}}}]})");
  EXPECT_THAT(run({"bake", "art", "-o", "out"}).err, HasSubstr("has no tag \"c\""));
}

TEST_F(AnimatedInput, AFolderPlaysInNaturalOrder) {
  write("art/run/f1.png", frames[0]);
  write("art/run/f2.PNG", frames[1]);
  write("art/run/f10.png", frames[2]);
  write("art/run/._f1.png", "junk");
  EXPECT_EQ(frames_of(baked(R"("file": "run")"), "a"), frames);
  expect_done({"clean", "art/run", "-o", "strip.png"});
  EXPECT_EQ(image_at("strip.png"), join_strip(frames));

  write("art/run/f11.png", Image(3, 3, db32[4]));
  EXPECT_THAT(run({"bake", "art", "-o", "out"}).err, HasSubstr("f11.png: "));
}

TEST_F(AnimatedInput, PackAndCleanKeepFramesAndTimes) {
  expect_done({"pack", "art", "-o", "out"});
  const Atlas atlas = atlas_in("out");
  EXPECT_EQ(frames_of(atlas, "walk"), frames);
  EXPECT_EQ(atlas.find("hero")->animations.size(), 2);
  expect_done({"clean", "art/walk.gif", "-o", "again.gif"});
  EXPECT_THAT(decode_clip(read_bytes(temp / "again.gif")).value().durations, ElementsAre(40, 80, 300));
}

}  // namespace
}  // namespace kiln::test
