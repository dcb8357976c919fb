#include "cli/command_test.h"
#include "png/animation.h"
#include "spritekiln/codec.h"

namespace kiln::test {
namespace {

constexpr Rgba turf = rgb(0x48a058);

class FinishedArt : public CommandTest {
 protected:
  FinishedArt() { write_bytes(temp / "before.png", read_bytes(source_dir() / "docs/images/clean-before.png")); }
  [[nodiscard]] Bytes bytes_at(const std::string& path) const { return read_bytes(temp / path); }
};

/// A flower on flat turf, at `place` along it.
Image flower_tile(int side, int place = 0) {
  Image tile(side, side, turf);
  tile.paste(Image(side / 4, side / 4, rgb(0xf0e040)), side / 4 + place, side / 4);
  tile.paste(Image(side / 8, side / 4, rgb(0x184820)), side / 4 + place, side / 2);
  return tile;
}

TEST_F(FinishedArt, TheReadmesStepsBakeFourFrames) {
  expect_done({"init", "my-game"});
  expect_done({"bake", "my-game", "-o", "my-game/out"});
  expect_done({"check", "my-game"});
  expect_done({"clean", "before.png", "-o", "flag.png"});
  expect_done({"import", "flag.png", "--into", "my-game"});
  expect_done({"bake", "my-game", "-o", "assets", "--format", "phaser", "--strict"});
  const Atlas atlas = atlas_in("assets");
  EXPECT_EQ(atlas.find("flag")->frames, 4);
}

TEST_F(FinishedArt, CleaningTwiceEqualsCleaningOnce) {
  const std::vector<std::vector<std::string>> hints = {
      {}, {"--pitch", "4.6"}, {"--pitch", "1"}, {"--size", "138x135"}, {"--background", "00ff00"}, {"--colors", "6"}};
  for (const std::vector<std::string>& hint : hints) {
    for (const auto& [from, to] : {std::pair{"before.png", "once.png"}, {"once.png", "twice.png"}}) {
      std::vector<std::string> call = {"clean", from, "-o", to};
      call.insert(call.end(), hint.begin(), hint.end());
      expect_done(call);
    }
    EXPECT_EQ(bytes_at("twice.png"), bytes_at("once.png")) << testing::PrintToString(hint);
  }
}

TEST_F(FinishedArt, StripIsStillReadOnceAnEditorHasDroppedItsRecord) {
  expect_done({"clean", "before.png", "-o", "once.png"});
  EXPECT_EQ(decode_clip(bytes_at("once.png"))->strip_frames, 4);
  write("saved.png", image_at("once.png"));
  EXPECT_EQ(decode_clip(bytes_at("saved.png"))->strip_frames, 0);
  const Ran ran = run({"clean", "saved.png", "-o", "twice.png", "--json"});
  EXPECT_EQ(ran.json("/frames"), "4");
  EXPECT_EQ(ran.json("/warnings"), "[]");
  EXPECT_EQ(image_at("twice.png"), image_at("once.png"));
}

TEST_F(FinishedArt, RecordCutsWhatNothingElseCould) {
  write("tiles.png", join_strip(std::vector(3, flower_tile(16))));
  expect_done({"clean", "tiles.png", "-o", "strip.png", "--frames", "3"});
  EXPECT_EQ(run({"clean", "strip.png", "-o", "again.png", "--json"}).json("/frames"), "3");
  EXPECT_EQ(run({"clean", "strip.png", "-o", "again.png", "--frames", "1", "--json"}).json("/frames"), "1");
}

TEST_F(FinishedArt, AnimatedTileKeepsItsPixels) {
  const std::vector frames = {flower_tile(64, 0), flower_tile(64, 8), flower_tile(64, 16)};
  write_bytes(temp / "tile.png", png::encode_animation(frames, std::vector{100, 100, 100}));
  expect_done({"clean", "tile.png", "-o", "strip.png"});
  EXPECT_EQ(image_at("strip.png"), join_strip(frames));
}

TEST_F(FinishedArt, EveryCommandKeepsATileUnlessToldThatItIsRaw) {
  write("tile.png", flower_tile(48));
  const auto corner = [&](const std::string& path) { return image_at(path).at(0, 0).a; };
  for (const bool raw : {false, true}) {
    const auto with_hint = [&](std::vector<std::string> call) {
      if (raw) call.emplace_back("--no-finished");
      return call;
    };
    const int width = raw ? 12 : 48;
    expect_done(with_hint({"clean", "tile.png", "-o", "clean.png", "--pitch", "1"}));
    EXPECT_EQ(image_at("clean.png").width(), width);
    expect_done(with_hint({"icons", "tile.png", "-o", "icons"}));
    EXPECT_EQ(corner("icons/tile-48.png"), raw ? 0 : 255);
    expect_done(with_hint({"portrait", "tile.png", "--id", "a", "-o", "face.png", "--size", "48"}));
    EXPECT_EQ(corner("face.png"), raw ? 0 : 255);
    const std::string field = raw ? R"(, "finished": false)" : "";
    std::string manifest = R"({"sprites": [{"key": "t", "file": "tile.png", "pitch": 1)";
    manifest.append(field).append(R"(}], "species": [{"key": "s", "file": "tile.png")").append(field).append("}]}");
    write("manifest.json", manifest);
    expect_done({"bake", "-o", "out"});
    EXPECT_EQ(atlas_in("out").sprites.front().size.w, width);
    expect_done({"icons", ".", "--species", "s", "-o", "icons"});
    EXPECT_EQ(corner("icons/s-48.png"), raw ? 0 : 255);
  }
}

TEST_F(FinishedArt, FinishedKeepsEvenAKeyColor) {
  expect_done({"clean", "before.png", "-o", "kept.png", "--finished"});
  EXPECT_EQ(image_at("kept.png"), image_at("before.png"));
  expect_done({"icons", "before.png", "-o", "icons", "--finished", "--crop", "0,0,0.2,1"});
  EXPECT_EQ(image_at("icons/before-48.png").at(24, 1).a, 255);
  EXPECT_EQ(run({"clean", "before.png", "-o", "kept.png", "--finished", "--pitch", "4"}).status, 2);
}

TEST_F(FinishedArt, MatteIsTheWholeSheetForRawAndFinishedArtAlike) {
  expect_done({"clean", "before.png", "-o", "strip.png", "--matte", "matte.png"});
  const Image matte = image_at("matte.png");
  EXPECT_EQ(matte.size(), image_at("before.png").size());
  EXPECT_EQ(matte.at(12, 12).a, 0);
  EXPECT_EQ(matte.at(122, 150).a, 255);
  expect_done({"clean", "strip.png", "-o", "again.png", "--matte", "matte.png"});
  EXPECT_EQ(image_at("matte.png"), image_at("strip.png"));

  EXPECT_EQ(run({"clean", "before.png", "-o", "a.png", "--matte", "./a.png"}).status, 2);
  EXPECT_EQ(run({"clean", "before.png", "-o", "a.png", "--matte", "before.png"}).status, 1);
  EXPECT_EQ(run({"clean", "before.png", "strip.png", "-o", "out", "--matte", "m.png"}).status, 1);
}

TEST_F(FinishedArt, DoubtNamesTheFlag) {
  write("poster.png", flower_tile(512));
  for (const char* command : {"clean", "icons"}) {
    EXPECT_EQ(run({command, "poster.png", "-o", "out", "--json"}).json("/warnings/0/field"), R"("--finished")");
  }
}

/// A figure of this height, whose many shades no fitted palette would keep.
Image shaded_figure(int height, int lean) {
  Image figure(96, 96);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < height / 2; ++x) {
      figure.at(20 + x + lean * (height - y) / height, 90 - height + y) = rgb(0x203040 + 0x020000 * y + 0x000300 * x);
    }
  }
  return figure;
}

TEST_F(FinishedArt, CharacterWithNoSizeKeepsItsFinishedStrips) {
  write("tall.png", join_strip(std::vector{shaded_figure(72, 0), shaded_figure(72, 3), shaded_figure(72, 6)}));
  write("short.png", Image(join_strip(std::vector{shaded_figure(40, 0)}).crop({0, 32, 64, 64})));
  for (const std::string idle : {"before.png", "short.png"}) {
    write("manifest.json", R"({"sprites": [{"key": "c", "anims": {"idle": {"file": ")" + idle +
                               R"("}, "walk": {"file": "tall.png"}}}]})");
    expect_done({"bake", "-o", "out"});
    const Atlas atlas = atlas_in("out");
    const Image baked(atlas.pixels(atlas.find("c")->cell({.animation = "walk"})));
    const Image drawn = shaded_figure(72, 0);
    EXPECT_EQ(baked, Image(drawn.crop(content_bounds(drawn)))) << idle;
  }
}

}  // namespace
}  // namespace kiln::test
