
#include "cli/command_test.h"
#include "spritekiln/codec.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Init = CommandTest;

TEST_F(Init, MakesAProjectThatBakesWithFourTeams) {
  expect_done({"init"});
  EXPECT_EQ(read_bytes(temp / "manifest.schema.json"), read_bytes(source_dir() / "schema/manifest.schema.json"));
  for (const auto& [name, bytes] : files_in(source_dir() / "templates/init")) EXPECT_EQ(read_bytes(temp / name), bytes);
  expect_done({"bake", "-o", "out", "--strict"});
  const Atlas atlas = atlas_in("out");
  ASSERT_NE(atlas.find("tank"), nullptr);
  EXPECT_EQ(atlas.find("tank")->teams.size(), 4);
}

TEST_F(Init, KeepsTheUsersFiles) {
  write("game/programs/tank.lua", "mine");
  EXPECT_THAT(run({"init", "game", "--json"}).json("/warnings/0/file"), HasSubstr("tank.lua"));
  EXPECT_EQ(fs::file_size(temp / "game/programs/tank.lua"), 4);
  write("game/manifest.json", "{}");
  const auto before = files_in("game");
  EXPECT_EQ(run({"init", "game"}).status, 1);
  EXPECT_EQ(files_in("game"), before);
}

/// Starts from the starter project, already baked.
class Bake : public CommandTest {
 protected:
  Bake() {
    expect_done({"init", "game"});
    expect_done({"bake", "game", "-o", "out"});
  }

  void set_sprite(const std::string& fields) const {
    write("game/manifest.json", R"({"sprites": [{)" + fields + "}]}");
  }

  void expect_refused(const std::vector<std::string>& clues, const std::string& flag = "--threads=2") const {
    const auto previous = files_in("out");
    const Ran ran = run({"bake", "game", "-o", "out", "--json", flag});
    EXPECT_EQ(ran.status, 1);
    for (const std::string& clue : clues) EXPECT_THAT(ran.err, HasSubstr(clue));
    EXPECT_EQ(ran.json("/ok"), "false");
    EXPECT_THAT(ran.json("/errors/0/mend"), testing::MatchesRegex("\".+\""));
    EXPECT_EQ(files_in("out"), previous);
  }
};

TEST_F(Bake, RefusesATruncatedImage) {
  write_bytes(temp / "game/cut.png", BytesView(encode_png(noise(20, 20))).first(500));
  set_sprite(R"("key": "a", "file": "cut.png")");
  expect_refused({"game/cut.png", "sprites[0].file", "truncated"});
}

TEST_F(Bake, RefusesAnOversizedImage) {
  write("game/big.png", Image(65'536, 1));
  set_sprite(R"("key": "a", "file": "big.png")");
  expect_refused({"game/big.png", "sprites[0].file", "65,535"});
  fs::resize_file(temp / "game/big.png", 257 << 20);
  expect_refused({"game/big.png", "sprites[0].file", "256 MiB"});
}

TEST_F(Bake, RefusesAWrongTypeOrAnAbsurdSize) {
  set_sprite(R"("key": "a", "file": "a.png", "frames": "four")");
  expect_refused({"game/manifest.json", "sprites[0].frames"});
  set_sprite(R"("key": "a", "file": "a.png", "fw": 2000000000)");
  expect_refused({"game/manifest.json", "sprites[0].fw"});
  fs::resize_file(temp / "game/manifest.json", 33 << 20);
  expect_refused({"game/manifest.json", "32 MiB"});
}

TEST_F(Bake, RefusesAPathThatLeavesTheProject) {
  write("outside.png", noise(4, 4));
  for (const std::string& path : {std::string("../outside.png"), (temp / "outside.png").string()}) {
    set_sprite(R"("key": "a", "file": ")" + path + '"');
    expect_refused({"game/manifest.json", "sprites[0].file"});
  }
  fs::create_symlink("../outside.png", temp / "game/link.png");
  set_sprite(R"("key": "a", "file": "link.png")");
  expect_refused({"game/link.png", "sprites[0].file", "outside the project"});
}

TEST_F(Bake, RefusesALinkOutOfTheProjectThoughAProgramCouldStandIn) {
  write("outside/art.png", noise(4, 4));
  fs::create_symlink("../outside/art.png", temp / "game/link.png");
  fs::create_symlink("../outside/absent.png", temp / "game/broken.png");
  fs::create_directory_symlink("../outside", temp / "game/sheets");
  for (const std::string path : {"link.png", "broken.png", "sheets/art.png", "sheets/absent.png"}) {
    set_sprite(R"("key": "tank", "file": ")" + path + '"');
    expect_refused({"game/" + path, "sprites[0].file", "outside the project"});
  }
  write("game/own.png", noise(4, 4));
  set_sprite(R"("key": "tank", "file": "own.png", "palette": "link.png")");
  expect_refused({"sprites[0].palette", "outside the project"});
  set_sprite(R"("key": "tank", "file": "own.png", "program": "link.png")");
  expect_refused({"sprites[0].program", "outside the project"});

  fs::create_symlink("../game/own.png", temp / "game/inside.png");
  set_sprite(R"("key": "tank", "file": "inside.png")");
  expect_done({"bake", "game", "-o", "out"});
  EXPECT_EQ(atlas_in("out").find("tank")->source, Source::sheet);
}

TEST_F(Bake, RefusesAnEndlessProgram) {
  write("game/programs/spin.lua", "\nwhile true do pcall(function() while true do end end) end");
  expect_refused({"game/programs/spin.lua:2"});
}

TEST_F(Bake, RefusesAGreedyProgram) {
  write("game/programs/hoard.lua",
        "local all, text = {}, string.rep('x', 1 << 23)\nfor i = 1, 1000 do all[i] = text .. i end");
  expect_refused({"game/programs/hoard.lua", "256 MiB"});
}

TEST_F(Bake, FallsBackOnTheProgramUnlessStrict) {
  set_sprite(R"("key": "tank", "file": "absent.png")");
  expect_refused({"warning: game/absent.png", "--strict"}, "--strict");
  const Ran ran = run({"bake", "game/manifest.json", "-o", "out", "--json"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.json("/warnings/0/file"), "\"game/absent.png\"");
  EXPECT_EQ(atlas_in("out").find("tank")->source, Source::program);
}

TEST_F(Bake, NeedsAManifestOrPrograms) {
  fs::remove(temp / "game/manifest.json");
  fs::rename(temp / "game/programs/tank.lua", temp / "game/programs/Char léger.LUA");
  write("game/programs/._tank.lua", "\x05\x16");
  expect_done({"bake", "game", "-o", "out"});
  EXPECT_NE(atlas_in("out").find("Char léger"), nullptr);
  fs::remove_all(temp / "game/programs");
  expect_refused({"spritekiln init"});
}

TEST_F(Bake, NeverOverwritesASheet) {
  write("game/atlas-0.png", Image(8, 8, rgb(0x336699)));
  set_sprite(R"("key": "a", "file": "atlas-0.png")");
  const auto before = files_in("game");
  EXPECT_THAT(run({"bake", "game", "-o", "game", "--no-cache"}).err, HasSubstr("overwrite this input"));
  EXPECT_EQ(files_in("game"), before);
}

}  // namespace
}  // namespace kiln::test
