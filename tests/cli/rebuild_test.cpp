#include <fmt/core.h>

#include "cli/background.h"
#include "project/stamps.h"
#include "spritekiln/codec.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string box_program(const std::string& size) {
  return fmt::format(R"(local size = {}
return {{size = {{size, size}}, draw = function(c) c:rect(0, 0, size, size, "white") end}})",
                     size);
}

/// A program with a part, and two sheets that need a page each at `--max-size 40`.
class Rebuild : public CommandTest {
 protected:
  Rebuild() {
    write("game/parts/size.lua", "return 4");
    write("game/programs/box.lua", box_program(R"(require("parts.size"))"));
    write("game/a.png", Image(30, 30, rgb(0x336699)));
    write("game/b.png", Image(30, 31, rgb(0x996633)));
    write("game/manifest.json", R"({"sprites": [{"key": "a", "file": "a.png"}, {"key": "b", "file": "b.png"}]})");
  }

  Ran bake(std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"bake", "game", "-o", "out", "--json"});
    Ran ran = run(more);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return ran;
  }

  void expect_as_cold() const {
    fs::remove_all(temp / "cold");
    expect_done({"bake", "game", "-o", "cold", "--no-cache"});
    EXPECT_TRUE(files_in("out") == files_in("cold"));
  }

  [[nodiscard]] std::map<fs::path, project::Stamp> stamps() const {
    std::map<fs::path, project::Stamp> all;
    for (const fs::path& path : fs::recursive_directory_iterator(temp.path())) all[path] = project::stamp_of(path);
    return all;
  }

  [[nodiscard]] std::vector<fs::path> records() const {
    return {fs::directory_iterator(temp / "game/.spritekiln/cache/manifest.json"), {}};
  }

  /// As most editors save.
  void replace(const std::string& path, std::string_view text) const {
    write("saving", text);
    fs::rename(temp / "saving", temp / path);
  }
};

TEST_F(Rebuild, WritesNothingForAnUnchangedProject) {
  bake({"--format", "phaser"});
  const auto before = stamps();
  const Ran again = bake({"--format", "phaser"});
  EXPECT_EQ(again.json("/written"), "[]");
  EXPECT_THAT(again.err, HasSubstr("up to date"));
  EXPECT_EQ(stamps(), before);
}

TEST_F(Rebuild, GivesAColdBakesBytesAfterEachEdit) {
  bake();
  const std::size_t kept = records().size();
  write("game/parts/size.lua", "return 5");
  bake();
  EXPECT_EQ(atlas_in("out").find("box")->size, (Size{5, 5}));
  expect_as_cold();

  const auto time = fs::last_write_time(temp / "game/a.png");
  write("game/a.png", Image(30, 30, rgb(0x336698)));
  fs::last_write_time(temp / "game/a.png", time);
  bake();
  expect_as_cold();
  EXPECT_EQ(records().size(), kept);
}

TEST_F(Rebuild, MendsAnOutputThatWasDeletedOrByForceOneThatWasDamaged) {
  bake();
  fs::remove(temp / "out/atlas-0.png");
  EXPECT_EQ(bake().json("/written"), R"(["out/atlas-0.png"])");
  write("out/atlas-0.png", noise(5, 5));
  EXPECT_EQ(run({"bake", "game", "-o", "out"}).status, 1);
  EXPECT_EQ(bake({"--force"}).json("/written"), R"(["out/atlas-0.png"])");
  expect_as_cold();
}

TEST_F(Rebuild, KeepsManySmallRecordsInFewFilesAndOnlyThoseInUse) {
  for (int at = 0; at < 300; ++at)
    write(fmt::format("game/programs/p{}.lua", at), box_program(std::to_string(1 + at % 9)));
  const auto bytes_kept = [&] {
    std::uintmax_t sum = 0;
    for (const fs::path& record : records()) sum += fs::file_size(record);
    return sum;
  };
  bake();
  EXPECT_EQ(records().size(), 1);
  const std::uintmax_t for_all = bytes_kept();
  for (int at = 1; at < 300; ++at) fs::remove(temp / fmt::format("game/programs/p{}.lua", at));
  bake();
  EXPECT_LT(bytes_kept(), for_all / 10);
  expect_as_cold();
}

TEST_F(Rebuild, TakesADamagedCacheForAMiss) {
  // Its frames are too large for a bundle.
  write("game/b.png", noise(300, 300));
  write("game/manifest.json",
        R"({"sprites": [{"key": "a", "file": "a.png"}, {"key": "b", "file": "b.png", "finished": true}]})");
  bake();
  const std::vector<std::function<void(Bytes&)>> damages = {
      [](Bytes& bytes) { bytes.clear(); }, [](Bytes& bytes) { bytes.pop_back(); },
      [](Bytes& bytes) { bytes[16 + 6] = 0x7f; }, [](Bytes& bytes) { bytes[bytes.size() - 9] ^= 1; },
      [&](Bytes& bytes) { bytes = read_bytes(records().front()); }};
  for (const auto& damage : damages) {
    ASSERT_EQ(records().size(), 2);
    for (const fs::path& record : records()) {
      Bytes bytes = read_bytes(record);
      damage(bytes);
      write_bytes(record, bytes);
    }
    EXPECT_EQ(bake().json("/warnings"), "[]");
    expect_as_cold();
  }
  fs::remove_all(temp / "game/.spritekiln");
  write("game/.spritekiln", "not a folder");
  EXPECT_EQ(bake().json("/written"), "[]");
}

TEST_F(Rebuild, BelievesNoCacheThatCameWithTheProject) {
  bake();
  fs::rename(temp / "game", temp / "theirs");
  fs::copy(temp / "theirs", temp / "game", fs::copy_options::recursive);
  bake();
  ASSERT_FALSE(records().empty());
  for (const auto& [name, theirs] : files_in("theirs/.spritekiln/cache")) {
    for (const fs::path& record : records()) EXPECT_NE(read_bytes(record), theirs);
  }
}

TEST_F(Rebuild, WritesNoCacheThroughALinkOrWhenToldNotTo) {
  bake({"--no-cache"});
  EXPECT_FALSE(has("game/.spritekiln"));
  fs::create_directory(temp / "elsewhere");
  fs::create_directory_symlink("../elsewhere", temp / "game/.spritekiln");
  bake();
  EXPECT_TRUE(fs::is_empty(temp / "elsewhere"));
}

TEST_F(Rebuild, RemovesWhatOnlyAnEarlierBakeHad) {
  bake({"--max-size", "40", "--format", "pixi", "--format", "godot"});
  ASSERT_TRUE(has("out/atlas-1.png"));
  EXPECT_THAT(bake().json("/removed"), HasSubstr("out/atlas-1.png"));
  expect_as_cold();
  EXPECT_FALSE(has("out/godot"));
}

TEST_F(Rebuild, NeverRemovesAFileThatIsNotOurs) {
  bake({"--max-size", "40", "--format", "ts", "--format", "cpp"});
  write("out/atlas-1.png", noise(8, 8));
  write("out/atlas-2.png", noise(8, 8));
  write("out/atlas.ts", "// edited");
  write("out/notes.txt", "mine");
  fs::rename(temp / "out/atlas.hpp", temp / "moved.hpp");
  fs::create_symlink("../moved.hpp", temp / "out/atlas.hpp");
  EXPECT_EQ(bake().json("/removed"), "[]");
  EXPECT_EQ(files_in("out").size(), 7);
}

TEST_F(Rebuild, KeepsStalePagesWhenTheBakeCannotBeWritten) {
  bake({"--max-size", "40"});
  const auto before = files_in("out");
  fs::create_directory(temp / "out/atlas.ts");
  EXPECT_EQ(run({"bake", "game", "-o", "out", "--format", "ts"}).status, 1);
  EXPECT_TRUE(files_in("out") == before);
}

TEST_F(Rebuild, WatchesThroughRenamesHalfWrittenFilesAndErrors) {
  const Background watch(temp.path(), {"bake", "game", "-o", "out", "--watch", "--json"});
  const auto baked = [&] { return watch.next_line().json("/ok") == "true"; };
  ASSERT_TRUE(baked());
  for (const int size : {6, 7}) {
    replace("game/parts/size.lua", fmt::format("return {}", size));
    ASSERT_TRUE(baked());
    EXPECT_EQ(atlas_in("out").find("box")->size.w, size);
  }

  const auto good = files_in("out");
  const Bytes sheet = encode_png(Image(20, 20, rgb(0x112233)));
  const std::string text(sheet.begin(), sheet.end());
  replace("game/a.png", text.substr(0, 50));
  ASSERT_FALSE(baked());
  EXPECT_TRUE(files_in("out") == good);
  replace("game/a.png", text);
  ASSERT_TRUE(baked());
  EXPECT_EQ(atlas_in("out").find("a")->size.w, 20);

  replace("game/manifest.json", R"({"sprites": [{"key": "a", )");
  ASSERT_FALSE(baked());
  replace("game/manifest.json", R"({"sprites": [{"key": "late", "file": "art/late.png"}]})");
  ASSERT_FALSE(baked());
  fs::create_directory(temp / "game/art");
  replace("game/art/late.png", text);
  ASSERT_TRUE(baked());
  replace("game/programs/new.lua", box_program("3"));
  ASSERT_TRUE(baked());
  EXPECT_NE(atlas_in("out").find("new"), nullptr);
  expect_as_cold();
}

TEST_F(Rebuild, WatchingKeepsASheetsArtWhileItIsHalfSaved) {
  write("game/programs/a.lua", box_program("3"));
  write("game/programs/unpainted.lua", box_program("3"));
  write("game/programs/botched.lua", box_program("3"));
  write("game/botched.png", "never was a picture");
  write("game/manifest.json", R"({"sprites": [{"key": "a", "file": "a.png"}, {"key": "botched", "file": "botched.png"},
                                              {"key": "unpainted", "file": "unpainted.png"}]})");
  const Background watch(temp.path(),
                         {"bake", "game", "-o", "out", "--watch", "--json", "--no-cache", "--format=tiled"});
  ASSERT_EQ(watch.next_line().json("/ok"), "true");
  const auto good = files_in("out");
  const Bytes sheet = encode_png(Image(4, 5, rgb(0x112233)));
  const std::string text(sheet.begin(), sheet.end());
  for (const std::size_t saved : {0, 50}) {
    replace("game/a.png", text.substr(0, saved));
    const Ran ran = watch.next_line();
    ASSERT_EQ(ran.json("/ok"), "false");
    EXPECT_EQ(ran.json("/errors/0/file"), R"("game/a.png")");
    EXPECT_TRUE(files_in("out") == good);
  }
  replace("game/a.png", text);
  ASSERT_EQ(watch.next_line().json("/ok"), "true");
  EXPECT_EQ(atlas_in("out").find("a")->size, (Size{4, 5}));

  fs::remove(temp / "game/a.png");
  ASSERT_EQ(watch.next_line().json("/ok"), "true");
  EXPECT_EQ(atlas_in("out").find("a")->source, Source::program);
}

TEST_F(Rebuild, WatchingGoesOnOnceAFileInTheWayIsMoved) {
  write("out/atlas.json", "{}");
  const Background watch(temp.path(), {"bake", "game", "-o", "out", "--watch", "--json"});
  ASSERT_EQ(watch.next_line().json("/ok"), "false");
  fs::rename(temp / "out/atlas.json", temp / "theirs.json");
  EXPECT_EQ(watch.next_line().json("/ok"), "true");
}

TEST_F(Rebuild, DoesNotWaitForAProjectThatIsNotThere) {
  EXPECT_EQ(run({"bake", "gmae", "-o", "out", "--watch"}).status, 1);
}

}  // namespace
}  // namespace kiln::test
