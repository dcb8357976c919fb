#include <fmt/core.h>

#include "cli/command_test.h"
#include "codec/bytes.h"
#include "spritekiln/codec.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Image badge(std::uint32_t color) {
  Image image(24, 24);
  image.paste(Image(16, 16, rgb(0x202030)), 4, 4);
  image.paste(Image(13, 11, rgb(color)), 5, 6);
  return image;
}

class OwnFiles : public CommandTest {
 protected:
  using Call = std::vector<std::string>;

  [[nodiscard]] static Call with(Call call, const Call& more) {
    call.insert(call.end(), more.begin(), more.end());
    return call;
  }

  [[nodiscard]] std::string text_at(const std::string& path) const {
    return std::string(codec::as_text(read_bytes(temp / path)));
  }

  void edit(const std::string& path, std::string_view from, std::string_view to) const {
    std::string text = text_at(path);
    ASSERT_THAT(text, HasSubstr(std::string(from)));
    write(path, text.replace(text.find(from), from.size(), to));
  }

  void expect_refusal(const Call& call, const std::string& file) const {
    const std::string folder = fs::path(file).begin()->string();
    const auto before = files_in(folder);
    const Ran ran = run(with(call, {"--json"}));
    EXPECT_EQ(ran.status, 1) << file;
    EXPECT_THAT(ran.err, AllOf(HasSubstr("error: " + file + ": "), HasSubstr("--force")));
    EXPECT_TRUE(files_in(folder) == before) << file;
  }
};

class OwnAtlas : public OwnFiles {
 protected:
  OwnAtlas() {
    write("game/art/a.png", badge(0x336699));
    describe_game("TT..");
  }

  void describe_game(std::string_view row) const {
    const std::string map = row.empty() ? "" : fmt::format(R"({{"key": "delta", "grid": ["{}"]}})", row);
    write("game/manifest.json", R"({"sprites": [{"key": "a", "file": "art/a.png"}], "maps": [)" + map + "]}");
  }

  /// As release 0.1 wrote it.
  void drop_seal() const {
    std::string text = text_at("out/atlas.json");
    const std::size_t seal = text.find("  \"written\"");
    write("out/atlas.json", text.erase(seal, text.find('\n', seal) + 1 - seal));
  }

  const Call bake = {"bake", "game", "-o", "out"};
  const Call pack = {"pack", "game/art", "-o", "out"};
};

TEST_F(OwnAtlas, LeavesAnotherToolsFilesUnlessForced) {
  for (const Call& call : {bake, pack}) {
    for (const std::string file : {"out/atlas.json", "out/atlas-0.png", "out/atlas.ts"}) {
      fs::remove_all(temp / "out");
      write(file, R"({"frames": {}})");
      expect_refusal(with(call, {"--format", "ts"}), file);
      expect_done(with(call, {"--format", "ts", "--force"}));
      EXPECT_NE(text_at(file), R"({"frames": {}})");
    }
  }
}

TEST_F(OwnAtlas, NamesEveryFileThatForceWouldReplace) {
  for (const char* file : {"out/atlas.json", "out/atlas-0.png", "out/maps/delta.tmj"}) write(file, "mine");
  EXPECT_THAT(run(bake).err,
              AllOf(HasSubstr("error: out/atlas.json"), HasSubstr("out/atlas-0.png"), HasSubstr("out/maps/delta.tmj")));
}

TEST_F(OwnAtlas, LeavesWhatWasEditedSince) {
  expect_done(bake);
  edit("out/atlas.json", R"("pivot": [12,)", R"("pivot": [11,)");
  expect_refusal(bake, "out/atlas.json");
  expect_done(with(bake, {"--force"}));

  edit("out/maps/delta.tmj", "ground", "my ground");
  describe_game("T~~.");
  expect_refusal(bake, "out/maps/delta.tmj");
  describe_game("");
  expect_done(bake);
  EXPECT_THAT(text_at("out/maps/delta.tmj"), HasSubstr("my ground"));
  EXPECT_TRUE(has("out/maps/delta.tiles.png"));
  EXPECT_FALSE(has("out/maps/delta.png"));
}

TEST_F(OwnAtlas, LeavesALink) {
  expect_done(bake);
  fs::rename(temp / "out/atlas-0.png", temp / "page.png");
  fs::create_symlink("../page.png", temp / "out/atlas-0.png");
  expect_done(bake);
  write("game/art/a.png", badge(0x996633));
  expect_refusal(bake, "out/atlas-0.png");
}

TEST_F(OwnAtlas, BakeAndPackDoNotReplaceEachOther) {
  expect_done(bake);
  expect_refusal(pack, "out/atlas.json");
  expect_done(with(pack, {"--force"}));
  expect_refusal(bake, "out/atlas.json");
}

TEST_F(OwnAtlas, NeedsNoFlagAfterAChangeOfInputOrOptions) {
  std::uint32_t color = 0x336699;
  for (const Call& call : {bake, pack}) {
    fs::remove_all(temp / "out");
    for (const Call& flags :
         std::vector<Call>{{"--format=godot"}, {"--bleed"}, {"--premultiply"}, {"--format=godot"}}) {
      write("game/art/a.png", badge(color += 0x100000));
      fs::remove_all(temp / "game/.spritekiln");
      expect_done(with(call, flags));
      EXPECT_EQ(has("out/godot"), flags.front() == "--format=godot");
    }
  }
}

TEST_F(OwnAtlas, KnowsItsFilesInACheckoutWithOtherLineEndings) {
  expect_done(with(bake, {"--format", "ts,love"}));
  const auto committed = files_in("out");
  fs::remove_all(temp / "out");
  for (const auto& [name, bytes] : committed) {
    std::string text = name == "atlas.ts" ? "\xef\xbb\xbf" : "";
    for (const char letter : codec::as_text(bytes)) {
      if (letter == '\n' && !name.ends_with(".png")) text += '\r';
      text += letter;
    }
    write("out/" + name, text);
  }
  describe_game("T~~.");
  expect_done(with(bake, {"--format", "ts"}));
  EXPECT_FALSE(has("out/atlas.lua"));
}

TEST_F(OwnAtlas, TakesAFileThatIsAlreadyRight) {
  expect_done(bake);
  fs::remove(temp / "out/atlas.json");
  EXPECT_EQ(run(with(bake, {"--json"})).json("/written"), R"(["out/atlas.json"])");
}

TEST_F(OwnAtlas, TakesOverTheFolderOfTheFirstRelease) {
  for (const Call& call : {pack, bake}) {
    fs::remove_all(temp / "out");
    write("game/art/a.png", badge(0x336699));
    expect_done(call);
    drop_seal();
    write("game/art/a.png", badge(0x996633));
    expect_done(call);
  }
  drop_seal();
  expect_refusal(pack, "out/atlas.json");
  edit("out/maps/delta.tmj", "ground", "my ground");
  expect_refusal(bake, "out/maps/delta.tmj");
}

struct DerivedName {
  std::vector<std::string> call;
  std::string file;
};

void PrintTo(const DerivedName& name, std::ostream* out) { *out << testing::PrintToString(name.call); }

class OwnPicture : public OwnFiles, public testing::WithParamInterface<DerivedName> {
 protected:
  OwnPicture() {
    write("art/hero.jpg", badge(0x336699));
    write("art/other.jpg", badge(0x669933));
    write("ids.txt", "zug\ngrom\n");
  }
};

TEST_P(OwnPicture, BesideAnInputReplacesOnlyItsOwn) {
  const auto& [call, file] = GetParam();
  const Image mine = badge(0xffffff);
  write(file, mine);
  expect_refusal(call, file);
  expect_done(with(call, {"--force"}));
  const Image first = image_at(file);
  EXPECT_NE(first, mine);

  write("art/hero.jpg", badge(0x996633));
  expect_done(call);
  Image retouched = image_at(file);
  EXPECT_NE(retouched, first);
  // The pixels that it would write, with no seal.
  write(file, retouched);
  expect_done(call);
  retouched.at(0, 0) = rgb(0x123456);
  write(file, retouched);
  expect_refusal(call, file);
}

INSTANTIATE_TEST_SUITE_P(
    Commands, OwnPicture,
    testing::Values(DerivedName{{"clean", "art/other.jpg", "art/hero.jpg", "-o", "art"}, "art/hero.png"},
                    DerivedName{{"clean", "art/hero.jpg", "--split", "-o", "art"}, "art/hero-00.png"},
                    DerivedName{{"icons", "art/other.jpg", "art/hero.jpg", "-o", "art"}, "art/hero-24.png"},
                    DerivedName{{"portrait", "art/hero.jpg", "--id", "grom", "-o", "art"}, "art/grom.png"},
                    DerivedName{{"portrait", "art/hero.jpg", "--ids", "ids.txt", "-o", "art"}, "art/grom.png"}));

TEST_F(OwnFiles, ANamedFileAndAFolderOfOutputsAreTheUsersToReplace) {
  write("art/hero.jpg", badge(0x336699));
  const Image old = badge(0xffffff);
  for (const char* file : {"art/hero.png", "art/face.png", "out/hero.png", "out/hero-16.png"}) write(file, old);
  expect_done({"clean", "art/hero.jpg", "-o", "art/hero.png"});
  expect_done({"portrait", "art/hero.jpg", "--id", "grom", "-o", "art/face.png"});
  expect_done({"clean", "art/hero.jpg", "-o", "out"});
  expect_done({"icons", "art/hero.jpg", "-o", "out"});
  for (const char* file : {"art/hero.png", "art/face.png", "out/hero.png", "out/hero-16.png"}) {
    EXPECT_NE(image_at(file), old) << file;
  }
}

TEST_F(OwnFiles, OneCommandDoesNotReplaceAnothersPicture) {
  write("art/hero.jpg", badge(0x336699));
  expect_done({"clean", "art/hero.jpg", "-o", "art"});
  expect_refusal({"portrait", "art/hero.jpg", "--id", "hero", "--champion", "-o", "art"}, "art/hero.png");
}

TEST_F(OwnFiles, AStagesPictureIsADerivedNameToo) {
  write("art/hero.jpg", badge(0x336699));
  expect_done({"clean", "art/hero.jpg", "-o", "first.png", "--explain", "why"});
  const std::string file = "art/" + files_in("why").begin()->first;
  write(file, "mine");
  expect_refusal({"clean", "art/hero.jpg", "-o", "second.png", "--explain", "art"}, file);
  EXPECT_FALSE(has("second.png"));
}

TEST_F(OwnFiles, EarlierResultsAreNotTakenForInputs) {
  write("art/units/hero.jpg", badge(0x336699));
  expect_done({"clean", "art", "-o", "art"});
  write("art/units/hero.jpg", badge(0x996633));
  const Image first = image_at("art/units/hero.png");
  expect_done({"clean", "art", "-o", "art"});
  EXPECT_NE(image_at("art/units/hero.png"), first);

  write("ui/a.png", badge(0x336699));
  expect_done({"icons", "ui/a.png", "-o", "ui", "--sizes", "16"});
  expect_done({"icons", "ui/a-16.png", "ui/a.png", "-o", "ui", "--sizes", "16"});
  EXPECT_EQ(files_in("ui").size(), 2);
}

TEST_F(OwnFiles, ForceNeverOverwritesAnInput) {
  write("art/hero.png", badge(0x336699));
  for (const Call& flags : {Call(), Call{"--force"}}) {
    const Ran ran = run(with({"clean", "art/hero.png", "-o", "art"}, flags));
    EXPECT_THAT(ran.err, AllOf(HasSubstr("overwrite this input"), Not(HasSubstr("--force"))));
  }
  EXPECT_EQ(read_bytes(temp / "art/hero.png"), encode_png(badge(0x336699)));
}

}  // namespace
}  // namespace kiln::test
