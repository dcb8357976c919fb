#include "codec/aseprite_writer.h"

#include <gmock/gmock.h>

#include "codec/aseprite_slices.h"

namespace kiln::test {
namespace {

Clip three_frames() {
  Clip clip{.frames = {Image(9, 7), Image(9, 7), Image(9, 7)}, .durations = {40, 90, 150}, .pivot = Position{4.5, 6.6}};
  clip.frames[0].paste(Image(3, 2, rgb(0x336699)), 2, 1);
  clip.frames[2].paste(Image(9, 1, {200, 10, 10, 77}), 0, 6);
  clip.animations = {
      {"idle", {0}, {40}}, {"wave", {0, 1, 2}, {40, 90, 150}, Play::pingpong}, {"死", {1, 2}, {90, 150}, Play::once}};
  clip.mount = Position{4, 2.5};
  clip.markers = {{MarkKind::point, "hand", {{{1.25, -2}}, {}, {{8, 7}}}},
                  {MarkKind::hitbox, "dot", std::vector(3, Bounds{2, 2, 1, 1}.corners())},
                  {MarkKind::hitbox, "tip", {{}, {{4, 0.5}, {7.5, 3}, {1, 3}}, Bounds{1, 1, 3, 4}.corners()}}};
  return clip;
}

TEST(AsepriteWriter, IsReadBackAsTheSameClip) {
  const Clip clip = three_frames();
  EXPECT_EQ(codec::encode_aseprite(clip).and_then(decode_clip).value(), clip);
}

TEST(AsepriteWriter, GivesAnAnimationThatIsNoRunFramesOfItsOwn) {
  Clip clip = three_frames();
  clip.animations.push_back({"jumble", {2, 0, 2}, {10, 20, 30}});
  clip.animations.push_back({"slow", {0}, {500}});
  const Clip back = codec::encode_aseprite(clip).and_then(decode_clip).value();
  ASSERT_EQ(back.frames.size(), 7);
  for (std::size_t at = 0; at < clip.animations.size(); ++at) {
    EXPECT_EQ(back.animations[at].durations, clip.animations[at].durations);
    for (std::size_t step = 0; step < clip.animations[at].frames.size(); ++step) {
      const auto [was, is] = std::pair(clip.animations[at].frames[step], back.animations[at].frames[step]);
      EXPECT_EQ(back.frames[is], clip.frames[was]);
      EXPECT_EQ(back.markers[0].places[is], clip.markers[0].places[was]);
    }
  }
}

TEST(AsepriteSlices, ThatWereMovedByHandCountAsTheyLie) {
  const Clip clip = three_frames();
  std::vector<codec::aseprite::Slice> slices = codec::aseprite::slices_of(clip, {0, 1, 2});
  for (codec::aseprite::Slice& slice : slices) {
    for (auto& key : slice.keys) key.bounds.x += 2;
  }
  slices.push_back({.name = "hand", .has_pivot = true, .keys = {{1, {1, 1, 4, 4}, {2, 0}}}});
  slices.push_back({.name = "panel", .is_nine_patch = true, .keys = {{0, {0, 0, 9, 7}}}});
  Clip read{.frames = clip.frames};
  codec::aseprite::read_slices(slices, read);
  EXPECT_EQ(read.pivot, (Position{6, 6}));
  EXPECT_EQ(read.mount, (Position{6.5, 2.5}));
  ASSERT_EQ(read.markers.size(), 4);
  EXPECT_EQ(read.markers[0].places[0], (Corners{{3.5, -1.5}}));
  EXPECT_EQ(read.markers[1], (Marker{MarkKind::point, "hand-2", {{}, {{3.5, 1.5}}, {{3.5, 1.5}}}}));
  EXPECT_EQ(read.markers[3].places[1], (Bounds{3, 0, 7, 3}.corners()));
}

}  // namespace
}  // namespace kiln::test
