#include "codec/file_names.h"
#include "codec/gif_writer.h"
#include "codec/samples.h"
#include "support/aseprite_file.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Rgba red = rgb(0xff0000);
constexpr Rgba blue = rgb(0x0000ff);

Clip clip_of(BytesView file) {
  const Result<Clip> clip = decode_clip(file);
  EXPECT_TRUE(clip) << clip.error().message();
  return clip.value_or(Clip{});
}

std::string clip_refusal(BytesView file) {
  const Result<Clip> clip = decode_clip(file);
  return clip ? "accepted" : clip.error().cause;
}

std::uint64_t visible_hash(const Clip& clip) {
  Image strip = join_strip(clip.frames);
  for (Rgba& pixel : strip.pixels()) pixel = pixel.a == 0 ? Rgba{} : pixel;
  return pixel_hash(strip);
}

AsepriteFile two_frames() {
  return AsepriteFile({2, 1}).frame(40).layer("art", {}).cel(0, Image(1, 1, red)).frame(250).cel(0, Image(2, 1, blue));
}

TEST(DecodeClip, CorpusFilesGiveTheFramesThatOtherReadersGive) {
  SKIP_WITHOUT_CORPUS();
  // Pillow's frames side by side. For Aseprite files, a separate reader's cels, laid together by Pillow.
  const std::map<std::string, std::uint64_t> hashes = {
      {"apng/delay.png", 0x7dc91d76edeb15ab},
      {"apng/dispose-previous-region.png", 0xed57b24bc8dab049},
      {"aseprite/4f-index-4x4.aseprite", 0x38939762328281d9},
      {"aseprite/groups3abc.aseprite", 0xa2f8b2994c0935a},
      {"aseprite/link.aseprite", 0x83bade6a2fe3b6d8},
      {"aseprite/slices.aseprite", 0xb3b08727ea3f778b},
      {"aseprite/tags3.aseprite", 0xf18ae53d7f83e5aa},
      {"gif/animated.gif", 0x3dac79b49610d1be},
      {"gif/dispose-background.gif", 0xefd157462ab26226},  // ImageMagick's, which clears as browsers do
      {"gif/dispose-previous.gif", 0x289d82d91013b133},
      {"gif/sprite-walk.gif", 0x670b97adee18adf0},
      {"gif/transparent.gif", 0xd0f74cb4049535},
      {"webp/animated.webp", 0x3dac79b49610d1be},
  };
  for (const auto& [name, hash] : hashes) EXPECT_EQ(visible_hash(clip_of(format_sample(name))), hash) << name;
}

TEST(DecodeClip, CorpusFilesKeepTheirTimesAndTags) {
  SKIP_WITHOUT_CORPUS();
  const Clip gif = clip_of(format_sample("gif/animated.gif"));
  ASSERT_EQ(gif.durations.size(), 42);
  EXPECT_THAT(std::span(gif.durations).first(4), ElementsAre(100, 70, 60, 70));
  EXPECT_EQ(clip_of(format_sample("webp/animated.webp")).durations, gif.durations);
  EXPECT_THAT(clip_of(format_sample("apng/delay.png")).durations, ElementsAre(500, 1000, 500, 1000));
  const std::vector<int> times(4, 100);
  EXPECT_THAT(clip_of(format_sample("aseprite/tags3.aseprite")).animations,
              ElementsAre(Animation{"forward", {0, 1, 2, 3}, times}, Animation{"reverse", {7, 6, 5, 4}, times},
                          Animation{"pingpong", {8, 9, 10, 11}, times, Play::pingpong}));
}

TEST(DecodeClip, ReadsBackAGifAndRefusesEveryTruncation) {
  const std::vector<Image> frames = {picture({"r.", ".b"}, {{'r', red}, {'b', blue}}),
                                     picture({".r", ".."}, {{'r', red}})};
  const Bytes file = codec::encode_gif(frames, std::vector{50.0, 300.0});
  const Clip clip = clip_of(file);
  EXPECT_EQ(clip.frames, frames);
  EXPECT_THAT(clip.animations, ElementsAre(Animation{"default", {0, 1}, {50, 300}}));
  EXPECT_THAT(refusal_of(file), HasSubstr("2 frames"));
  for (std::size_t length = 0; length < file.size(); ++length) {
    ASSERT_NE(clip_refusal(BytesView(file).first(length)), "accepted") << length;
  }
}

TEST(Aseprite, FlattensOnlyVisibleLayers) {
  AsepriteFile file({3, 1});
  file.frame(100)
      .layer("base", {})
      .layer("notes", {.visible = false})
      .layer("group", {.visible = false, .group = true});
  file.layer("inside", {.depth = 1}).layer("glaze", {.opacity = 128}).layer("shade", {.blend_mode = 1});
  file.cel(0, Image(3, 1, red)).cel(1, Image(3, 1, blue)).cel(3, Image(3, 1, blue));
  file.cel(4, Image(1, 1, blue), {1, 0}).cel(5, Image(4, 4, rgb(0x808080)), {2, -1});
  EXPECT_THAT(clip_of(file.bytes()).frames.at(0).pixels(), ElementsAre(red, rgb(0x7f0080), rgb(0x800000)));
}

TEST(Aseprite, GivesTimesTagsAndThePivot) {
  const Clip clip = clip_of(two_frames().tag("back", 0, 1, 1).tag("twice", 0, 1, 0, 2).pivot({1, 1}).bytes());
  EXPECT_THAT(clip.animations, ElementsAre(Animation{"back", {1, 0}, {250, 40}},
                                           Animation{"twice", {0, 1, 0, 1}, {40, 250, 40, 250}, Play::once}));
  EXPECT_EQ(clip.pivot, (Position{1, 1}));
}

TEST(Aseprite, NamesWhatItCannotDraw) {
  const auto with_layer = [](AsepriteFile::Layer layer) {
    return AsepriteFile({1, 1}).frame(100).layer("tint", layer).cel(0, Image(1, 1, red)).bytes();
  };
  EXPECT_THAT(clip_refusal(with_layer({.blend_mode = 12})), HasSubstr(R"("tint" has the blend mode "hue")"));
  EXPECT_EQ(clip_refusal(with_layer({.visible = false, .blend_mode = 12})), "accepted");
  std::string tilemap(16, '\0');
  tilemap[7] = 3;
  EXPECT_THAT(clip_refusal(two_frames().frame(1).chunk(0x2005, tilemap).bytes()), HasSubstr("tilemap"));
  expect_every_cut_refused(with_layer({}));
}

TEST(Aseprite, SkipsAChunkOfAnUnknownType) {
  const Clip clip = clip_of(two_frames().chunk(0x2099, "from a later version").tag("a", 0, 1).bytes());
  EXPECT_EQ(clip, clip_of(two_frames().tag("a", 0, 1).bytes()));
}

TEST(Aseprite, GivesEachNamesakeTagAFreeNameAndSaysWhich) {
  const Clip clip = clip_of(two_frames().tag("a", 0, 0).tag("a", 1, 1).tag("a-2", 0, 1).tag("", 0, 0).bytes());
  EXPECT_THAT(clip.animations, ElementsAre(Animation{"a", {0}, {40}}, Animation{"a-3", {1}, {250}},
                                           Animation{"a-2", {0, 1}, {40, 250}}, Animation{"tag-1", {0}, {40}}));
  ASSERT_EQ(clip.warnings.size(), 2);
  EXPECT_EQ(clip.warnings[0].cause, R"(the tag at frame 2 is also named "a", so it plays as "a-3")");
  EXPECT_THAT(clip.warnings[1].cause, HasSubstr("tag-1"));
}

TEST(FileNames, SortNumbersByValue) {
  std::vector<std::string> names = {"f10.png", "F2.png", "f001.png", "f99999999999999999999999.png", "e3.png"};
  std::ranges::sort(names, codec::naturally_before);
  EXPECT_THAT(names, ElementsAre("e3.png", "f001.png", "F2.png", "f10.png", "f99999999999999999999999.png"));
}

}  // namespace
}  // namespace kiln::test
