#include "manifest/description.h"
#include "memory_project.h"
#include "support/files.h"

namespace kiln::test {
namespace {

TEST(BakeMod, TakesPurpleForTeamPaintWhereOurFormatDoesNot) {
  MemoryProject project;
  project.files["a.png"] = encode_png(finished_strip({10, 8}, 1, rgb(0x76428a)));
  const std::string entry = R"({"key": "u.a", "file": "a.png", "frames": 1})";
  EXPECT_EQ(project.bake(entry).value().atlas.sprites.at(0).teams.size(), 0);
  const auto mod = bake(project.input(R"({"format": "steel-tide-mod", "sprites": [)" + entry + "]}"));
  EXPECT_EQ(mod.value().atlas.sprites.at(0).teams.size(), 4);
}

TEST(BakeMod, StretchesAStripToItsFootprint) {
  MemoryProject project;
  project.files["a.png"] = encode_png(finished_strip({128, 128}, 2));
  const auto mod = bake(project.input(R"({"format": "steel-tide-mod", "defs": [{"id": "a", "fw": 2, "fh": 1}],
                                          "sprites": [{"key": "u.a", "file": "a.png", "frames": 2}]})"));
  ASSERT_OK(mod);
  const Sprite& sprite = mod->atlas.sprites.at(0);
  EXPECT_EQ(sprite.size, (Size{64, 32}));
  EXPECT_EQ(sprite.pivot, (Position{32, 16}));
  EXPECT_GE(sprite.cell(0, 0, 1).rect.w, 62);
}

TEST(BakeMod, ThePublishedModsBakeUnchanged) {
  SKIP_WITHOUT_CORPUS();
  for (const auto& [name, count] : {std::pair{"bison-ii", 2}, {"ironworks", 5}, {"rusted-expansion", 10}}) {
    const Bytes text = read_bytes(corpus_dir() / "mods" / name / "mod.json");
    MemoryProject project;
    const BakeInput input = project.input(std::string(text.begin(), text.end()));
    const std::vector<SpriteEntry>& entries = input.manifest.data().sprites;
    for (const SpriteEntry& entry : entries)
      project.files[entry.files.at(0).path] = encode_png(finished_strip({320, 320}));
    const auto mod = bake(input);
    ASSERT_OK(mod);
    EXPECT_THAT(mod->warnings, testing::IsEmpty());
    ASSERT_EQ(mod->atlas.sprites.size(), count);
    for (const SpriteEntry& entry : entries) {
      SCOPED_TRACE(entry.keys[0]);
      const Sprite& sprite = *mod->atlas.find(entry.keys[0]);
      const bool bunker = entry.keys[0] == "u.ironworks-bunker";
      const Size size = bunker ? Size{64, 64} : Size{*entry.size.fw * entry.ss, *entry.size.fh * entry.ss};
      EXPECT_EQ(sprite.headings, bunker ? 1 : 24);
      EXPECT_EQ(sprite.teams.size(), 4);
      EXPECT_EQ(sprite.mounts.size(), entry.mount ? sprite.headings : 0);
      EXPECT_NEAR(sprite.cell(0, 0, 0).rect.w, size.w - 1, 1);
      EXPECT_NEAR(sprite.cell(0, 0, 0).rect.h, size.h - 1, 1);
    }
  }
}

}  // namespace
}  // namespace kiln::test
