#include "spritekiln/clean.h"

#include "cli/command_test.h"
#include "codec/bytes.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using testing::Key;

/// Two outlined crates with a hole, on green, the second with its lamp lit.
Image sheet() {
  Image image(160, 80, rgb(0x00ff00));
  for (const int left : {16, 96}) {
    image.paste(Image(48, 48, rgb(0x202030)), left, 16);
    image.paste(Image(40, 40, rgb(0xa06030)), left + 4, 20);
    image.paste(Image(12, 8, rgb(left == 16 ? 0x504040 : 0xf0e040)), left + 8, 24);
    image.paste(Image(12, 12, rgb(0x00ff00)), left + 24, 40);
  }
  return image;
}

class Clean : public CommandTest {
 protected:
  Clean() { write("in/crate.png", sheet()); }
};

TEST_F(Clean, WritesWhatTheLibraryGivesForEachFlag) {
  write("two.hex", "000000\nffffff\n");
  const std::vector<std::pair<std::vector<std::string>, CleanOptions>> cases = {
      {{}, {}},
      {{"--frames", "2", "--size", "20x24"}, {.frames = 2, .width = 20, .height = 24}},
      {{"--frames=2", "--size", "x10", "--trim"}, {.frames = 2, .height = 10, .trim = true}},
      {{"--stroke", "erase,9,20,20,40,30", "--tighten", "1", "--despill"},
       {.strokes = {{BrushStroke::Tool::erase, 9, {{20, 20}, {40, 30}}}}, .tighten = 1, .despill = true}},
      {{"--frames", "2", "--anim-region", "0,0.5,1,1"}, {.frames = 2, .anim_region = Region{0, 0.5, 1, 1}}},
      {{"--pitch", "2", "--colors", "2"}, {.pitch = 2, .colors = 2}},
      {{"--background", "none"}, {.strip_background = false}},
      {{"--background", "#00ff00", "--shadow", "remove"},
       {.background = rgb(0x00ff00), .strip_background = true, .shadow = Shadow::remove}},
      {{"--pockets"}, {.pockets = true}},
      {{"--no-pockets"}, {.pockets = false}},
      {{"--keep", "45,45", "--keep", "125,45", "--erase", "28,26"},
       {.keep = {{45, 45}, {125, 45}}, .erase = {{28, 26}}}},
      {{"--box", "90,10,60,60", "--box", "10,10,60,60"}, {.boxes = {{90, 10, 60, 60}, {10, 10, 60, 60}}}},
      {{"--no-stabilize", "--no-freeze"}, {.stabilize = false, .freeze = false}},
      {{"--palette", "DB32"}, {.palette = Palette(db32.begin(), db32.end())}},
      {{"--palette", "two.hex"}, {.palette = {rgb(0x000000), rgb(0xffffff)}}},
  };
  for (auto [arguments, options] : cases) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    arguments.insert(arguments.begin(), {"clean", "in/crate.png", "-o", "out.PNG", "--json"});
    const Result<Cleaned> expected = clean(sheet(), options);
    ASSERT_OK(expected);
    const Ran ran = run(arguments);
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(image_at("out.PNG"), join_strip(expected->frames));
    EXPECT_EQ(ran.json("/frames"), std::to_string(expected->frames.size()));
    EXPECT_EQ(ran.json("/frame_width"), std::to_string(expected->frames[0].width()));
    EXPECT_EQ(ran.json("/frame_height"), std::to_string(expected->frames[0].height()));
    EXPECT_EQ(ran.json("/rows/0"), std::to_string(expected->rows[0]));
    EXPECT_EQ(ran.json("/background/kind"), '"' + expected->report.background + '"');
  }
}

TEST_F(Clean, PreviewsAGifAndExplainsEachStage) {
  expect_done({"clean", "in/crate.png", "-o", "loop.gif", "--fps", "4", "--explain", "why"});
  EXPECT_TRUE(codec::has_at(read_bytes(temp / "loop.gif"), 0, "GIF89a"));
  int number = 0;
  const auto check = [&](std::string_view stage, const Image& picture) {
    const std::string digits = std::to_string(100 + ++number).substr(1);
    EXPECT_EQ(image_at("why/crate-" + digits + '-' + std::string(stage) + ".png"), picture);
  };
  EXPECT_TRUE(clean(sheet(), {}, check));
  EXPECT_GT(number, 0);
}

TEST_F(Clean, GoesOnPastABadFile) {
  write("in/bad.png", "<html>");
  write("in/樽.JPEG", sheet());
  const Ran ran = run({"clean", "in", "-o", "out", "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("error: in/bad.png: this is an HTML page"));
  EXPECT_EQ(ran.json("/files/0/ok"), "false");
  EXPECT_EQ(ran.json("/files/2/output"), "\"out/樽.png\"");
  EXPECT_EQ(image_at("out/樽.png"), image_at("out/crate.png"));
  EXPECT_EQ(files_in("out").size(), 2);
}

TEST_F(Clean, KeepsAFoldersTreeAndLeavesOutItsOwnOutput) {
  write("in/props/crate.png", sheet());
  write("in/props/old/樽.jpg", sheet());
  write("in/sources/crate.psd", "layers");
  for (int pass = 0; pass < 2; ++pass) {
    const Ran ran = run({"clean", "in", "-o", "in/done/", "--explain", "./in/props/why", "--json"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(ran.json("/warnings/0/file"), R"("in/sources/crate.psd")");
    EXPECT_THAT(files_in("in/done"),
                testing::ElementsAre(Key("crate.png"), Key("props/crate.png"), Key("props/old/樽.png")));
  }
  EXPECT_EQ(image_at("in/done/props/old/樽.png"), image_at("in/done/crate.png"));
  EXPECT_TRUE(has("in/props/why/props/old"));
}

TEST_F(Clean, LeavesOutAFoldersArtInOtherFormats) {
  write("art/crate.bmp", "BM");
  EXPECT_EQ(run({"clean", "art", "-o", "out/"}).status, 1);
  const auto expect_one_warning = [&](const std::string& output) {
    const Ran ran = run({"clean", "art", "-o", output, "--json"});
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.json("/warnings/0/message"), testing::ContainsRegex("crate.bmp.* left out"));
    EXPECT_EQ(ran.err.find("crate.bmp"), ran.err.rfind("crate.bmp")) << ran.err;
  };
  write("art/crate1.png", sheet());
  expect_one_warning("out/");
  expect_one_warning("one.png");
  EXPECT_EQ(image_at("one.png"), image_at("out/crate1.png"));
  write("art/crate2.png", sheet());
  expect_one_warning("strip.png");
  EXPECT_EQ(run({"clean", "art/crate.bmp", "-o", "out/"}).status, 1);
}

TEST_F(Clean, SplitsTheSheetsOfSubfolders) {
  write("deep/a/crate.png", sheet());
  write("deep/b/crate.png", sheet());
  expect_done({"clean", "deep", "-o", "out", "--split"});
  EXPECT_THAT(files_in("out"), testing::ElementsAre(Key("a/crate-00.png"), Key("a/crate-01.png"), Key("b/crate-00.png"),
                                                    Key("b/crate-01.png")));
}

TEST_F(Clean, RefusesTwoInputsForOneOutput) {
  write("other/crate.jpg", sheet());
  const Ran ran = run({"clean", "in/crate.png", "other/crate.jpg", "-o", "out"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("other/crate.jpg: both this and in/crate.png"));
  EXPECT_FALSE(has("out"));
}

TEST_F(Clean, NeverOverwritesAnInput) {
  write("in/palette.png", Image(1, 1, rgb(0x123456)));
  const auto before = files_in("in");
  for (const char* output : {"in", "./in/crate.png", "in/palette.png"}) {
    EXPECT_EQ(run({"clean", "in/crate.png", "--palette", "in/palette.png", "-o", output}).status, 1) << output;
  }
  EXPECT_EQ(files_in("in"), before);
}

TEST_F(Clean, NamesABadPalette) {
  write("bad.hex", "000000\nblue\n");
  EXPECT_THAT(run({"clean", "in/crate.png", "-o", "out.png", "--palette", "bad.hex"}).err, HasSubstr("bad.hex:2: "));
}

TEST_F(Clean, NamesTheFlagAtFault) {
  const Ran ran = run({"clean", "in/crate.png", "-o", "out.png", "--size", "60000x60000", "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.json("/errors/0/field"), "\"--size\"");
}

}  // namespace
}  // namespace kiln::test
