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
}

TEST_F(AnimatedInput, FramesOfDifferingSizesStandOnOneCanvas) {
  std::vector<Image> wanted;
  for (const Rect place : {Rect{2, 4, 8, 10}, Rect{0, 6, 12, 8}, Rect{3, 0, 5, 14}}) {
    Image frame(place.size(), db32[5]);
    frame.at(1, 1) = db32[8];
    write("in/walk/" + std::to_string(wanted.size()) + ".png", frame);
    wanted.emplace_back(12, 14).paste(frame, place.x, place.y);
  }
  expect_done({"clean", "in/walk", "-o", "strip.png"});
  EXPECT_EQ(image_at("strip.png"), join_strip(wanted));
  expect_done({"import", "in/walk", "--into", "game"});
  expect_done({"bake", "game", "-o", "out", "--strict"});
  EXPECT_EQ(frames_of(atlas_in("out"), "walk"), wanted);
}

TEST_F(AnimatedInput, FramesOfDifferingSizesStillLoseTheirGreenScreen) {
  for (int index = 0; index < 3; ++index) {
    Image frame(260 + 30 * index, 300 - 20 * index, rgb(0x00ff00));
    frame.paste(Image(90, 150, db32[5]), 80, 70);
    frame.paste(Image(31, 23, db32[2]), 97 + index, 91);
    write("art/run/" + std::to_string(index) + ".png", frame);
  }
  const std::vector<Image> cleaned = frames_of(baked(R"("file": "run")"), "a");
  ASSERT_EQ(cleaned.size(), 3);
  for (const Image& frame : cleaned) {
    EXPECT_THAT(frame.pixels(), testing::Contains(db32[5]));
    EXPECT_THAT(frame.pixels(), testing::Not(testing::Contains(rgb(0x00ff00))));
  }
}

TEST_F(AnimatedInput, NamesakeTagsBothPlayAndEveryCommandSaysSo) {
  AsepriteFile file({16, 12});
  file.frame(100).layer("art", {}).tag("hit", 0, 0).tag("hit", 1, 1).cel(0, frames[0]).frame(100).cel(0, frames[1]);
  write_bytes(temp / "in/orc.aseprite", file.bytes());
  for (const std::vector<std::string>& command : {std::vector<std::string>{"clean", "in/orc.aseprite", "-o", "a.png"},
                                                  {"import", "in", "--into", "game"},
                                                  {"bake", "game", "-o", "out"},
                                                  {"bake", "game", "-o", "out"}}) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, AllOf(HasSubstr("orc.aseprite"), HasSubstr("plays as \"hit-2\""))) << command[0];
  }
  EXPECT_THAT(atlas_in("out").sprites[0].animations,
              ElementsAre(Animation{"hit", {0}, {100}}, Animation{"hit-2", {1}, {100}}));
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
