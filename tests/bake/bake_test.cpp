#include <fmt/core.h>

#include <atomic>
#include <thread>

#include "memory_project.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view dot_program = R"(return {size = {4, 4}, draw = function(c) c:pixel(1, 1, "white") end})";

std::vector<std::string> keys_of(const Baked& baked) {
  std::vector<std::string> keys;
  keys.reserve(baked.atlas.sprites.size());
  for (const Sprite& sprite : baked.atlas.sprites) keys.push_back(sprite.key);
  return keys;
}

/// From the last task to the first, on four threads.
void backwards_for(std::size_t count, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> taken = 0;
  std::vector<std::jthread> threads(4);
  for (auto& thread : threads) {
    thread = std::jthread([&] {
      for (std::size_t turn = taken++; turn < count; turn = taken++) task(count - 1 - turn);
    });
  }
}

TEST(Bake, NeedsNoManifestAndNoFiles) {
  const auto baked = bake({.programs = {{"hull", hull_program()}}});
  ASSERT_OK(baked);
  EXPECT_THAT(keys_of(*baked), ElementsAre("hull"));
  EXPECT_THAT(baked->atlas.sprites[0].teams, IsEmpty());
  EXPECT_THAT(error_of(bake({.program_files = {"programs/a.lua"}})).message(), HasSubstr("programs/a.lua"));
}

TEST(Bake, ProgramsBakeByThemselvesUnlessAnEntryTakesThemOver) {
  MemoryProject project;
  for (const char* name : {"programs/alone.lua", "programs/u.keyed.LUA", "programs/named.lua", "other/far.lua"}) {
    project.write(name, dot_program);
  }
  const auto baked = project.bake(R"({"key": "u.keyed", "headings": 4}, {"key": "far", "program": "other\\far.lua"},
    {"key": "one", "program": "./programs/named.lua"}, {"key": "two", "program": "programs/named.lua"})");
  ASSERT_OK(baked);
  EXPECT_THAT(keys_of(*baked), ElementsAre("alone", "far", "one", "two", "u.keyed"));
  EXPECT_EQ(baked->atlas.find("u.keyed")->headings, 4);
}

TEST(Bake, TwoProgramsWithOneKeyAreAnError) {
  EXPECT_THAT(error_of(bake({.program_files = {"programs/a.lua", "programs/a.LUA"}})).message(),
              HasSubstr("programs/a.lua: its key \"a\" is also that of programs/a.LUA"));
  EXPECT_THAT(error_of(bake({.program_files = {"programs/a.lua"}, .programs = {{"a", hull_program()}}})).cause,
              HasSubstr("a C++ program"));
}

TEST(Bake, AProgramsPartsComeThroughTheReader) {
  MemoryProject project;
  project.write("parts/dot.lua", dot_program);
  project.write("programs/a.lua", "return require('parts/dot')");
  ASSERT_OK(project.bake(""));
  project.write("parts/dot.lua", "\n\nerror('no')");
  EXPECT_THAT(error_of(project.bake("")).message(), HasSubstr("parts/dot.lua:3"));
}

TEST(Bake, ASheetByItself) {
  MemoryProject project;
  const Image strip = finished_strip({10, 8}, 3, db32[10]);
  project.files["a.png"] = encode_png(strip);
  const auto baked = project.bake(R"({"key": "a", "file": "a.png", "frames": 3, "fw": 5, "fh": 4, "ss": 2, "fps": 6,
                                      "anchorY": 3, "anims": {"walk": [1, 2], "idle": [0, 0, 2]}})");
  ASSERT_OK(baked);
  const Sprite& sprite = baked->atlas.sprites.at(0);
  for (int frame = 0; frame < 3; ++frame) {
    EXPECT_EQ(boxed_cell(baked->atlas, sprite, 0, 0, frame), Image(strip.crop({frame * 10, 0, 10, 8})));
  }
  EXPECT_EQ(sprite.pivot, (Position{5, 6}));
  EXPECT_EQ(sprite.scale, 2);
  EXPECT_THAT(sprite.teams, IsEmpty());
  EXPECT_THAT(sprite.animations, ElementsAre(Animation{"idle", {0}, {500}}, Animation{"walk", {1, 2}, {167, 167}}));
}

TEST(Bake, APaletteFileReachesTheCleaner) {
  MemoryProject project;
  project.files["a.png"] = encode_png(finished_strip({10, 8}, 1, rgb(0x20c020)));
  project.write("p.hex", "222034\nffffff\n30b030\n");
  const auto baked = project.bake(R"({"key": "a", "file": "a.png", "frames": 1, "palette": "p.hex"})");
  ASSERT_OK(baked);
  EXPECT_EQ(boxed_cell(baked->atlas, baked->atlas.sprites.at(0)), finished_strip({10, 8}, 1, rgb(0x30b030)));
}

TEST(Bake, WithNoProgramAFaultIsAnError) {
  MemoryProject project;
  project.files["a.png"] = encode_png(finished_strip({10, 8}));
  const auto error = [&](const std::string& fields) {
    return error_of(project.bake(R"({"key": "a", )" + fields + "}")).message();
  };
  EXPECT_EQ(error(R"("file": "b.png")"), "b.png: sprites[0].file: there is no such file (sprite \"a\"); add it");
  EXPECT_THAT(error(R"("file": "a.png", "palette": "p.gpl")"), HasSubstr("p.gpl: sprites[0].palette: "));
  EXPECT_THAT(error(R"("file": "a.png", "frames": 50)"), HasSubstr("a.png: sprites[0].frames: "));
  EXPECT_THAT(error(R"("file": "a.png", "anims": {"x": [0, 5]})"), HasSubstr("the art has 1 frame"));
  EXPECT_THAT(error(R"("program": "p.lua")"), HasSubstr("p.lua: sprites[0].program: "));
  EXPECT_THAT(error(R"("fps": 2)"), HasSubstr("manifest.json:1: sprites[0]: there is no sheet and no program"));
  EXPECT_THAT(error(R"("flie": "a.png")"), HasSubstr("for sprites[0].flie, write \"file\""));
}

TEST(Bake, TheThreadsChangeNothing) {
  MemoryProject project;
  std::string entries = R"({"key": "z", "file": "0.png", "frames": 2, "odd": 1})";
  for (int i = 19; i >= 0; --i) {
    project.programs[std::to_string(i)] = hull_program(1 + i);
    if (i % 2 == 0) project.files[fmt::format("{}.png", i)] = encode_png(finished_strip({12 + i, 16}, 2));
    entries += fmt::format(R"(, {{"key": "{0}", "file": "{0}.png", "frames": 2}})", i);
  }
  const auto serial = project.bake(entries);
  const auto threaded = project.bake(entries, {.parallel = backwards_for});
  ASSERT_OK(serial);
  EXPECT_EQ(threaded.value().atlas, serial->atlas);
  EXPECT_EQ(threaded->warnings, serial->warnings);
  ASSERT_EQ(serial->warnings.size(), 11);
  EXPECT_EQ(serial->warnings[0].field, "sprites[0].odd");
  EXPECT_EQ(serial->warnings[1].file, "1.png");

  project.programs.clear();
  EXPECT_EQ(error_of(project.bake(entries, {.parallel = backwards_for})).file, "1.png");
}

TEST(Bake, StopsAtTheFirstError) {
  bool drew = false;
  const Program later{.size = {1, 1}, .draw = [&](Canvas& /*canvas*/, int /*frame*/) { drew = true; }};
  EXPECT_FALSE(bake({.programs = {{"a", Program{}}, {"b", later}}}).has_value());
  EXPECT_FALSE(drew);
}

}  // namespace
}  // namespace kiln::test
